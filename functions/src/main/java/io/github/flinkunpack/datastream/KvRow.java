package io.github.flinkunpack.datastream;

import io.github.flinkunpack.core.kvtable.KvConverter;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.flink.types.Row;
import org.apache.flink.types.RowKind;
import org.jspecify.annotations.Nullable;

/**
 * A converted row, read by column name. It holds only the values that it has, so a sparse row is small however
 * wide the table is. For that reason a name that is no column gives null, like a key that the row lacks.
 *
 * <pre>{@code
 * Double age = row.getDouble("kv_1");
 * String rest = (String) row.getField("kv__unmapped");
 * }</pre>
 */
public final class KvRow {
    final KvColumns columns;
    /** The columns that have a value, ascending, and those values as {@link KvConverter} holds them. */
    final int[] filled;

    final long[] values;
    /** The appended and unmapped columns. */
    final List<String> trailingNames;

    final Row trailing;

    KvRow(KvColumns columns, int[] filled, long[] values, List<String> trailingNames, Row trailing) {
        this.columns = columns;
        this.filled = filled;
        this.values = values;
        this.trailingNames = trailingNames;
        this.trailing = trailing;
    }

    /** A converted column as a {@code Double} or {@code Long}, an appended one, or the unmapped items. */
    public @Nullable Object getField(String name) {
        int column = columns.indexOf(name);
        if (column < 0) {
            int position = trailingNames.indexOf(name);
            return position < 0 ? null : trailing.getField(position);
        }
        int place = Arrays.binarySearch(filled, column);
        return place >= 0 || columns.zeroForAbsent
                ? KvConverter.toNumber(place < 0 ? 0 : values[place], columns.bigint[column])
                : null;
    }

    /** @throws ClassCastException if the column is no DOUBLE */
    public @Nullable Double getDouble(String name) {
        return (Double) getField(name);
    }

    /** @throws ClassCastException if the column is no BIGINT */
    public @Nullable Long getLong(String name) {
        return (Long) getField(name);
    }

    /** The input row's kind of change. */
    public RowKind getKind() {
        return trailing.getKind();
    }

    /** The converted columns that have a value, then all appended and unmapped columns, in the table's order. */
    public Map<String, @Nullable Object> toMap() {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        KvRow row = withZeros();
        for (int place = 0; place < row.filled.length; place++) {
            int column = row.filled[place];
            fields.put(columns.names[column], KvConverter.toNumber(row.values[place], columns.bigint[column]));
        }
        for (int position = 0; position < trailingNames.size(); position++) {
            fields.put(trailingNames.get(position), trailing.getField(position));
        }
        return fields;
    }

    /** The same row, with the zeros of absent keys among its values. */
    KvRow withZeros() {
        if (!columns.zeroForAbsent) {
            return this;
        }
        long[] all = new long[columns.names.length];
        for (int place = 0; place < filled.length; place++) {
            all[filled[place]] = values[place];
        }
        return new KvRow(columns, IntStream.range(0, all.length).toArray(), all, trailingNames, trailing);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof KvRow && asNamedRow().equals(((KvRow) other).asNamedRow());
    }

    @Override
    public int hashCode() {
        return asNamedRow().hashCode();
    }

    /** Flink's row compares appended arrays by their elements. */
    private Row asNamedRow() {
        Row row = Row.withNames(getKind());
        toMap().forEach(row::setField);
        return row;
    }

    @Override
    public String toString() {
        return getKind().shortString() + toMap();
    }
}
