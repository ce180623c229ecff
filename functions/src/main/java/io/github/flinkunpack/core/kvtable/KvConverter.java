package io.github.flinkunpack.core.kvtable;

import static java.util.stream.Collectors.toList;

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
    /** For each column, its place among the row's values, if it has one. */
    private final int[] places;

    private final int[] columns;
    private final long[] values;
    private int count;
    private boolean inOrder;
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
        places = new int[mapped.size()];
        columns = new int[mapped.size()];
        values = new long[mapped.size()];
        bigint = new boolean[mapped.size()];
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

    public void startRow() {
        count = 0;
        unmappedItems = 0;
        unknownKey = false;
        inOrder = true;
    }

    /** Adds the items of one KV column to the row, and returns those that no column took, or null. */
    public @Nullable Slice add(int kvColumn, Slice text) {
        KeyIndex index = indexes[kvColumn];
        SliceBuilder unmapped = null;
        items.start(text);
        while (items.advance()) {
            if (!items.wellFormed || !take(index)) {
                unmapped = unmapped == null
                        ? new SliceBuilder(items.itemEnd - items.itemStart)
                        : unmapped.append(itemDelimiter);
                unmapped.append(items.bytes, items.itemStart, items.itemEnd);
                unmappedItems++;
            }
        }
        return unmapped == null ? null : unmapped.build();
    }

    private boolean take(KeyIndex index) {
        int column = index.columnOf(items.bytes, items.keyStart, items.keyEnd);
        if (column < 0) {
            unknownKey = true;
            return false;
        }
        if (bigint[column] && !items.number.isLong()) {
            return false;
        }
        long value = bigint[column] ? items.number.toLong() : Double.doubleToRawLongBits(items.value);
        int place = places[column];
        if (place < count && columns[place] == column) {
            return bigint[column] ? addLong(place, value) : addDouble(place, items.value);
        }
        inOrder &= count == 0 || columns[count - 1] < column;
        places[column] = count;
        columns[count] = column;
        values[count++] = value;
        return true;
    }

    private boolean addLong(int place, long value) {
        long sum = values[place] + value;
        boolean fits = (sum < values[place]) == (value < 0);
        values[place] = fits ? sum : values[place];
        return fits;
    }

    private boolean addDouble(int place, double value) {
        double sum = Double.longBitsToDouble(values[place]) + value;
        boolean fits = Double.isFinite(sum);
        values[place] = fits ? Double.doubleToRawLongBits(sum) : values[place];
        return fits;
    }

    /** How many columns have a value in this row. */
    public int count() {
        return count;
    }

    public int column(int place) {
        return columns[place];
    }

    public Number number(int place) {
        return toNumber(values[place], bigint[columns[place]]);
    }

    public static Number toNumber(long value, boolean isBigint) {
        if (isBigint) {
            return value;
        }
        return Double.longBitsToDouble(value);
    }

    /** The columns that have a value, in the map's order. */
    public int[] sortedColumns() {
        int[] sorted = Arrays.copyOf(columns, count);
        if (!inOrder) {
            Arrays.sort(sorted);
        }
        return sorted;
    }

    /** The values of columns that have one. */
    public long[] valuesOf(int[] filled) {
        long[] picked = new long[filled.length];
        for (int i = 0; i < picked.length; i++) {
            picked[i] = values[places[filled[i]]];
        }
        return picked;
    }

    public boolean isBigint(int column) {
        return bigint[column];
    }

    public int unmappedItems() {
        return unmappedItems;
    }

    /** Whether the row has a number under a key that the map lacks. */
    public boolean hasUnknownKey() {
        return unknownKey;
    }
}
