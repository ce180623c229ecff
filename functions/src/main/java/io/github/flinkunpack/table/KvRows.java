package io.github.flinkunpack.table;

import io.github.flinkunpack.core.kvtable.KeyMap;
import io.github.flinkunpack.core.kvtable.KvConverter;
import io.github.flinkunpack.core.kvtable.KvSettings;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.runtime.UnmappedItems;
import java.math.BigDecimal;
import java.util.List;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.data.GenericRowData;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.data.StringData;
import org.apache.flink.table.types.DataType;
import org.jspecify.annotations.Nullable;

/** Fills a row with converted columns, then a column of unmapped items for each KV column. */
final class KvRows {
    private final KvConverter converter;
    private final UnmappedItems unmappedItems;
    private final @Nullable Object[] absent;
    private final GenericRowData row;

    /** {@code absent} is the number for absent keys, which every BIGINT column can hold. */
    KvRows(KeyMap map, KvSettings settings, @Nullable BigDecimal absent, GenericRowData row, MetricGroup metrics) {
        this.converter = new KvConverter(map, settings.syntax(), settings.kvColumns);
        this.unmappedItems = new UnmappedItems(metrics, settings);
        this.absent = new Object[map.columns().size()];
        this.row = row;
        for (int column = 0; absent != null && column < this.absent.length; column++) {
            this.absent[column] =
                    converter.isBigint(column) ? (Object) absent.longValue() : (Object) absent.doubleValue();
            row.setField(column, this.absent[column]);
        }
    }

    static DataType type(List<KeyMap.Column> columns, List<String> names) {
        return Declaration.row(
                names,
                i -> i >= columns.size()
                        ? DataTypes.STRING()
                        : columns.get(i).type() == KeyMap.Type.BIGINT ? DataTypes.BIGINT() : DataTypes.DOUBLE());
    }

    /** Only the last row's values are cleared, so a sparse row is cheap however many columns there are. */
    void start() {
        for (int place = 0; place < converter.count(); place++) {
            int column = converter.column(place);
            row.setField(column, absent[column]);
        }
        converter.startRow();
    }

    void add(int kvColumn, @Nullable StringData text) {
        Slice unmapped = text == null ? null : converter.add(kvColumn, Texts.slice(text));
        row.setField(absent.length + kvColumn, unmapped == null ? null : Texts.data(unmapped));
    }

    RowData finish() {
        unmappedItems.record(converter);
        for (int place = 0; place < converter.count(); place++) {
            row.setField(converter.column(place), converter.number(place));
        }
        return row;
    }
}
