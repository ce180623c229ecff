package io.github.flinkunpack.table;

import static java.util.Objects.requireNonNull;

import io.github.flinkunpack.core.Initializer;
import io.github.flinkunpack.core.text.Delimiter;
import io.github.flinkunpack.core.text.ZippedLists;
import java.util.Collections;
import org.apache.flink.table.data.GenericRowData;
import org.apache.flink.table.data.StringData;
import org.apache.flink.table.functions.FunctionContext;
import org.apache.flink.table.types.DataType;
import org.apache.flink.table.types.logical.LogicalTypeFamily;
import org.jspecify.annotations.Nullable;

/** {@code TRANS_ARRAY(1, ',', id, ips, times)} gives a row for each piece of the lists, with {@code id} on each. */
public class TransArrayFunction extends UnpackTableFunction {
    private static final long serialVersionUID = 1L;
    private static final Parameter<Delimiter> SEPARATOR =
            Parameter.delimiter("separator").constant();

    private transient int keyCount;
    private transient Delimiter delimiter;

    @Override
    public Declaration declaration() {
        return new Declaration(
                hasPosition() ? "TRANS_ARRAY_INDEXED" : "TRANS_ARRAY",
                Form.of(KeyColumns.COUNT, SEPARATOR)
                        .thenAtLeast(1, KeyColumns.COLUMN)
                        .returning(this::rowType));
    }

    @Override
    @Initializer
    void prepare(Call call, FunctionContext context) {
        keyCount = call.constant(0, KeyColumns.COUNT).intValue();
        delimiter = call.constant(1, SEPARATOR);
    }

    boolean hasPosition() {
        return false;
    }

    private DataType rowType(Call call) {
        KeyColumns columns = new KeyColumns(call, 2, 0);
        for (DataType list : columns.others) {
            if (!list.getLogicalType().is(LogicalTypeFamily.CHARACTER_STRING)) {
                throw new IllegalArgumentException(
                        "a list is " + list + "; write STRING, or raise num_keys to make it a key");
            }
        }
        return columns.rowType(hasPosition(), Collections.nCopies(columns.others.size(), Declaration.STRING));
    }

    public void eval(Number numKeys, StringData separator, @Nullable Object... columns) {
        int firstKey = hasPosition() ? 1 : 0;
        ZippedLists lists = new ZippedLists(columns.length - keyCount, delimiter);
        for (int i = 0; i < lists.count(); i++) {
            lists.start(i, Texts.sliceOrNull((StringData) columns[keyCount + i]));
        }
        int position = 0;
        do {
            lists.advance();
            GenericRowData row = newRow();
            if (firstKey > 0) {
                row.setField(0, ++position);
            }
            for (int i = 0; i < keyCount; i++) {
                row.setField(firstKey + i, columns[i]);
            }
            for (int i = 0; i < lists.count(); i++) {
                if (lists.hasPiece(i)) {
                    row.setField(firstKey + keyCount + i, Texts.data(lists.piece(i), (StringData)
                            requireNonNull(columns[keyCount + i])));
                }
            }
            collect(row);
        } while (lists.hasNext());
    }
}
