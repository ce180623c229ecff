package io.github.flinkunpack.internal.pairs;

import io.github.flinkunpack.core.Initializer;
import io.github.flinkunpack.core.kvtable.PairLines;
import io.github.flinkunpack.core.kvtable.cell.CellRow;
import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.internal.row.CanonicalRow;
import io.github.flinkunpack.internal.row.LinesDeserializer;
import java.io.IOException;
import java.util.stream.IntStream;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.table.data.RowData;
import org.apache.flink.util.Collector;
import org.jspecify.annotations.Nullable;

/** Turns each line of a message that is not blank into a row. No error quotes a value, which may be a secret. */
public final class PairDeserializer extends LinesDeserializer<RowData> {
    private static final long serialVersionUID = 1L;

    private final PairTable table;
    private final boolean ignoreErrors;
    private final TypeInformation<RowData> type;

    private transient PairColumn[] columns;
    private transient PairLines lines;
    private transient CellRow cells;
    private transient CanonicalRow row;
    private transient int arity;
    private transient int[] notNullPlaces;

    public PairDeserializer(PairTable table, boolean ignoreErrors, TypeInformation<RowData> type) {
        this.table = table;
        this.ignoreErrors = ignoreErrors;
        this.type = type;
    }

    @Override
    @Initializer
    public void open(InitializationContext context) {
        columns = table.keyColumns();
        lines = table.lines(columns);
        cells = lines.cells();
        arity = table.type.getFieldCount();
        row = new CanonicalRow(arity);
        notNullPlaces = IntStream.range(0, arity)
                .filter(place -> !table.type.getTypeAt(place).isNullable())
                .toArray();
    }

    @Override
    public void deserialize(byte @Nullable [] message, Collector<RowData> out) throws IOException {
        if (message == null) {
            return;
        }
        int at = 0;
        while (at < message.length) {
            int lineEnd = lines.lineEnd(message, at, message.length);
            Slice line = PairLines.content(message, at, lineEnd);
            if (Bytes.trimStart(message, line.start, line.end) < line.end) {
                RowData read = read(line);
                if (isComplete(read)) {
                    out.collect(read);
                }
            }
            at = lineEnd + 1;
        }
    }

    private RowData read(Slice line) throws IOException {
        Slice unmapped = lines.read(line, table.unmapped >= 0);
        if (cells.misfit() >= 0 && table.unmapped < 0 && !ignoreErrors) {
            PairColumn column = columns[cells.misfit()];
            throw new IOException("A " + table.format + " line has a value that does not fit the "
                    + column.type.copy(true).asSummaryString() + " column '" + column.name
                    + "'. Declare a column unmapped STRING to keep such items, or set '" + table.format
                    + ".ignore-parse-errors' = 'true' to read them as NULL.");
        }
        row.start();
        int next = 0;
        for (int place = 0; place < arity; place++) {
            if (place == table.unmapped && unmapped != null) {
                row.putText(place, unmapped);
            } else if (place != table.unmapped && cells.isFilled(next++)) {
                columns[next - 1].put(row);
            } else {
                row.putNull(place);
            }
        }
        return row.finish();
    }

    /** Flink never looks for NULL in a NOT NULL column, and would read it as 0. */
    private boolean isComplete(RowData row) throws IOException {
        for (int place : notNullPlaces) {
            if (row.isNullAt(place)) {
                if (ignoreErrors) {
                    return false;
                }
                throw new IOException("A " + table.format + " line has no value for the NOT NULL column '"
                        + table.type.getFieldNames().get(place) + "'. Let the column be NULL, or set '" + table.format
                        + ".ignore-parse-errors' = 'true' to skip such lines.");
            }
        }
        return true;
    }

    @Override
    public TypeInformation<RowData> getProducedType() {
        return type;
    }
}
