package io.github.flinkunpack.core.kvtable;

import io.github.flinkunpack.core.keyvalue.Logfmt;
import io.github.flinkunpack.core.kvtable.cell.BooleanCell;
import io.github.flinkunpack.core.kvtable.cell.CellRow;
import io.github.flinkunpack.core.text.Decimal;
import io.github.flinkunpack.core.text.KeyIndex;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.text.SliceBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lines such as {@code level=warn msg="disk full" dry}, by the rules of {@code SPLITLOGFMT}: a key's first value wins. */
public final class LogfmtLines implements PairLines {
    private static final Slice SPACE = Slice.of(" ");
    /** What a bare key means for a BOOLEAN column. */
    private static final Slice FLAG = Slice.of("true");

    private final Decimal number = new Decimal();
    private final Slice[] keys;
    private final KeyIndex index;
    private final CellRow cells;

    /** @throws IllegalArgumentException for a key that no line could have */
    public LogfmtLines(List<String> keys, CellRow cells) {
        for (String key : keys) {
            if (!Logfmt.firstValues(Slice.of(key + "=1")).keys().equals(List.of(Slice.of(key)))) {
                throw new IllegalArgumentException(
                        "The key '" + key + "' would not read back; write text without white space and '='.");
            }
        }
        this.keys = keys.stream().map(Slice::of).toArray(Slice[]::new);
        this.index = KeyIndex.of(keys);
        this.cells = cells;
    }

    @Override
    public CellRow cells() {
        return cells;
    }

    @Override
    public @Nullable Slice read(Slice line, boolean keepUnmapped) {
        cells.startRow();
        SliceBuilder unmapped = null;
        for (Logfmt pairs = new Logfmt(line); pairs.nextItem(); ) {
            if (!take(pairs) && keepUnmapped) {
                Slice item = pairs.item();
                unmapped = (unmapped == null ? new SliceBuilder(item.length()) : unmapped.append(SPACE)).append(item);
            }
        }
        return unmapped == null ? null : unmapped.build();
    }

    private boolean take(Logfmt pair) {
        Slice key = pair.key();
        int column = key.isEmpty() ? -1 : index.placeOf(key);
        if (column < 0 || !cells.isAbsent(column)) {
            return false;
        }
        Slice value = pair.isBare() && cells.cell(column) instanceof BooleanCell ? FLAG : pair.value();
        boolean isNumber = number.read(value.bytes, value.start, value.end);
        return cells.offer(column, value.bytes, value.start, value.end, isNumber ? number : null);
    }

    @Override
    public boolean spansLines() {
        return false;
    }

    @Override
    public Slice separator() {
        return SPACE;
    }

    @Override
    public void appendPair(int column, Slice value, SliceBuilder line) {
        Logfmt.appendValue(value, line.append(keys[column]).append('='));
    }
}
