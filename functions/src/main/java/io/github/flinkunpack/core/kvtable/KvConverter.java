package io.github.flinkunpack.core.kvtable;

import static java.util.stream.Collectors.toList;

import io.github.flinkunpack.core.text.Decimal;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.text.SliceBuilder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Converts the KV texts of one row after another, at a cost in proportion to their items. A value is held as a
 * long: a BIGINT itself, a DOUBLE by its bits. Not thread-safe.
 */
public final class KvConverter {
    private final KvItems items;
    private final Slice itemDelimiter;
    private final KeyIndex[] indexes;
    private final boolean[] bigint;
    private final long[] values;
    /** For each column, the last row that gave it a value. So no row has anything to clear. */
    private final long[] rowsOfValues;

    private final int[] filled;
    private long row = 1;
    private int count;
    private boolean unknownKey;
    private int unmappedItems;

    /** For text from one KV column, whatever the map calls it. */
    public KvConverter(KeyMap map, KvSyntax syntax) {
        this(map, syntax, List.of(""));
    }

    public KvConverter(KeyMap map, KvSyntax syntax, List<String> kvColumns) {
        List<KeyMap.Column> mapped = map.columns();
        items = new KvItems(syntax);
        itemDelimiter = syntax.items.text();
        bigint = new boolean[mapped.size()];
        values = new long[mapped.size()];
        rowsOfValues = new long[mapped.size()];
        filled = new int[mapped.size()];
        List<Map<Slice, Integer>> keys =
                kvColumns.stream().map(name -> new HashMap<Slice, Integer>()).collect(toList());
        for (int i = 0; i < mapped.size(); i++) {
            KeyMap.Column column = mapped.get(i);
            bigint[i] = column.type() == KeyMap.Type.BIGINT;
            keys.get(kvColumns.size() == 1 ? 0 : kvColumns.indexOf(column.kvColumn()))
                    .put(column.keyBytes(), i);
        }
        indexes = keys.stream().map(KeyIndex::new).toArray(KeyIndex[]::new);
    }

    public static Number toNumber(long value, boolean isBigint) {
        if (isBigint) {
            return value;
        }
        return Double.longBitsToDouble(value);
    }

    public void startRow() {
        row++;
        count = 0;
        unmappedItems = 0;
        unknownKey = false;
    }

    /** Adds the items of one KV column to the row, and returns those that no column took, or null. */
    public @Nullable Slice add(int kvColumn, Slice text) {
        Taker taker = new Taker(indexes[kvColumn]);
        items.visit(text, taker);
        return taker.unmapped == null ? null : taker.unmapped.build();
    }

    private final class Taker implements KvItems.Visitor {
        private final KeyIndex index;
        private @Nullable SliceBuilder unmapped;

        Taker(KeyIndex index) {
            this.index = index;
        }

        @Override
        public boolean pair(byte[] bytes, int keyStart, int keyEnd, Decimal number, double value) {
            int column = index.columnOf(bytes, keyStart, keyEnd);
            if (column < 0) {
                unknownKey = true;
                return false;
            }
            if (bigint[column]) {
                return number.isLong() && put(column, number.toLong());
            }
            return put(column, Double.doubleToRawLongBits(value));
        }

        @Override
        public void other(byte[] bytes, int from, int to) {
            unmapped = unmapped == null ? new SliceBuilder(to - from) : unmapped.append(itemDelimiter);
            unmapped.append(bytes, from, to);
            unmappedItems++;
        }
    }

    private boolean put(int column, long value) {
        if (has(column)) {
            return addTo(column, value);
        }
        rowsOfValues[column] = row;
        values[column] = value;
        filled[count++] = column;
        return true;
    }

    private boolean addTo(int column, long value) {
        long whole = values[column] + value;
        double real = Double.longBitsToDouble(values[column]) + Double.longBitsToDouble(value);
        boolean fits = bigint[column] ? (whole < values[column]) == (value < 0) : Double.isFinite(real);
        if (fits) {
            values[column] = bigint[column] ? whole : Double.doubleToRawLongBits(real);
        }
        return fits;
    }

    public boolean has(int column) {
        return rowsOfValues[column] == row;
    }

    public long value(int column) {
        return values[column];
    }

    public Number number(int column) {
        return toNumber(values[column], bigint[column]);
    }

    /** The columns that have a value, in the map's order. */
    public int[] filledColumns() {
        int[] columns = Arrays.copyOf(filled, count);
        for (int i = 1; i < columns.length; i++) {
            if (columns[i] < columns[i - 1]) {
                Arrays.sort(columns);
                break;
            }
        }
        return columns;
    }

    public int unmappedItems() {
        return unmappedItems;
    }

    /** Whether the row has a number under a key that the map lacks. */
    public boolean hasUnknownKey() {
        return unknownKey;
    }
}
