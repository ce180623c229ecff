package io.github.flinkunpack.core.kvtable;

import static java.util.stream.Collectors.toList;

import io.github.flinkunpack.core.kvtable.cell.CellRow;
import io.github.flinkunpack.core.text.Decimal;
import io.github.flinkunpack.core.text.KeyIndex;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.text.SliceBuilder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Converts the KV texts of one row after another into {@link #cells()}. Not thread-safe. */
public final class KvConverter {
    private final KvItems items;
    private final Slice itemDelimiter;
    private final KeyIndex[] indexes;
    private final CellRow cells;
    /** Whether a key that the map lacks would deserve a column also without a number. */
    private final boolean hasStrings;

    private boolean unknownKey;
    private int unmappedItems;

    /**
     * For text from one KV column, whatever the map calls it.
     *
     * @throws IllegalArgumentException if the map is for several
     */
    public KvConverter(KeyMap map, KvSyntax syntax) {
        this(ofOneKvColumn(map), syntax, List.of(""));
    }

    public KvConverter(KeyMap map, KvSyntax syntax, List<String> kvColumns) {
        this(
                syntax,
                indexes(map.columns(), kvColumns),
                new CellRow(map.columns().stream()
                        .map(column -> column.type().newCell())
                        .collect(toList())),
                map.columns().stream().anyMatch(column -> column.type() == KeyMap.Type.STRING));
    }

    KvConverter(KvSyntax syntax, KeyIndex[] indexes, CellRow cells, boolean hasStrings) {
        this.items = new KvItems(syntax);
        this.itemDelimiter = syntax.items.text();
        this.indexes = indexes;
        this.cells = cells;
        this.hasStrings = hasStrings;
    }

    /**
     * Returns the map, which a conversion of one text can use.
     *
     * @throws IllegalArgumentException if it is for several KV columns
     */
    public static KeyMap ofOneKvColumn(KeyMap map) {
        List<String> named = map.kvColumns();
        if (named.size() > 1) {
            throw new IllegalArgumentException("The key map is for the KV columns '" + String.join("', '", named)
                    + "', but there is one text to convert; give a key map with the rows of one of them.");
        }
        return map;
    }

    private static KeyIndex[] indexes(List<KeyMap.Column> columns, List<String> kvColumns) {
        List<Map<Slice, Integer>> keys =
                kvColumns.stream().map(name -> new HashMap<Slice, Integer>()).collect(toList());
        for (int i = 0; i < columns.size(); i++) {
            KeyMap.Column column = columns.get(i);
            keys.get(kvColumns.size() == 1 ? 0 : kvColumns.indexOf(column.kvColumn()))
                    .put(column.keyBytes(), i);
        }
        return keys.stream().map(KeyIndex::new).toArray(KeyIndex[]::new);
    }

    public void startRow() {
        cells.startRow();
        unmappedItems = 0;
        unknownKey = false;
    }

    /** Adds the items of one KV column to the row, and returns those that no column took, or null. */
    public @Nullable Slice add(int kvColumn, Slice text) {
        Keeper keeper = new Keeper(indexes[kvColumn]);
        items.visit(text, keeper);
        return keeper.unmapped == null ? null : keeper.unmapped.build();
    }

    /** Like {@link #add}, but it only counts the items that no column took. */
    public void addDroppingUnmapped(int kvColumn, Slice text) {
        items.visit(text, new Taker(indexes[kvColumn]));
    }

    /**
     * Like {@link #add}, but every item must have a column.
     *
     * @throws IllegalArgumentException with the place of the first that has none, and without its text
     */
    public void addRefusingUnmapped(int kvColumn, Slice text, String kvColumnName) {
        items.visit(text, new Refuser(indexes[kvColumn], text, kvColumnName));
    }

    private class Taker implements KvItems.Visitor {
        final KeyIndex index;

        Taker(KeyIndex index) {
            this.index = index;
        }

        @Override
        public boolean pair(
                byte[] bytes, int keyStart, int keyEnd, int valueStart, int valueEnd, @Nullable Decimal number) {
            int column = index.placeOf(bytes, keyStart, keyEnd);
            if (column < 0) {
                unknownKey |= number != null || hasStrings;
                return false;
            }
            return cells.offer(column, bytes, valueStart, valueEnd, number);
        }

        @Override
        public void other(byte[] bytes, int from, int to) {
            unmappedItems++;
        }
    }

    private final class Keeper extends Taker {
        private @Nullable SliceBuilder unmapped;

        Keeper(KeyIndex index) {
            super(index);
        }

        @Override
        public void other(byte[] bytes, int from, int to) {
            super.other(bytes, from, to);
            unmapped = unmapped == null ? new SliceBuilder(to - from) : unmapped.append(itemDelimiter);
            unmapped.append(bytes, from, to);
        }
    }

    private final class Refuser extends Taker {
        private final Slice text;
        private final String kvColumn;
        private int taken;
        private String fault = "is no key with a value";

        Refuser(KeyIndex index, Slice text, String kvColumn) {
            super(index);
            this.text = text;
            this.kvColumn = kvColumn;
        }

        @Override
        public boolean pair(
                byte[] bytes, int keyStart, int keyEnd, int valueStart, int valueEnd, @Nullable Decimal number) {
            if (super.pair(bytes, keyStart, keyEnd, valueStart, valueEnd, number)) {
                taken++;
                return true;
            }
            fault = index.placeOf(bytes, keyStart, keyEnd) < 0
                    ? "has a key that the key map lacks"
                    : cells.misfit() >= 0
                            ? "has a value that does not fit the type of its column"
                            : "repeats the key of a string column";
            return false;
        }

        @Override
        public void other(byte[] bytes, int from, int to) {
            long character =
                    text.slice(text.start, from).toString().codePoints().count() + 1;
            throw new IllegalArgumentException("Item " + (taken + 1) + " of the KV column '" + kvColumn
                    + "', at character " + character + ", " + fault
                    + ". Without failOnUnmapped(), such items are kept in a column.");
        }
    }

    /** The row's values, a cell for each column of the map. */
    public CellRow cells() {
        return cells;
    }

    public int unmappedItems() {
        return unmappedItems;
    }

    /** Whether the row has a key that the map lacks, with a value like those that the map has columns for. */
    public boolean hasUnknownKey() {
        return unknownKey;
    }
}
