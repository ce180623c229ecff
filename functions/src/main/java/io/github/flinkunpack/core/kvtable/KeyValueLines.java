package io.github.flinkunpack.core.kvtable;

import io.github.flinkunpack.core.kvtable.cell.CellRow;
import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.KeyIndex;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.text.SliceBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lines such as {@code city:Paris,age:31}, by the rules of {@code KV_TO_TABLE}. */
public final class KeyValueLines implements PairLines {
    private final KvSyntax syntax;
    private final KvConverter converter;
    private final boolean spansLines;
    /** Each key with the kv delimiter. */
    private final Slice[] leads;

    /** @throws IllegalArgumentException for a key that no line could have */
    public KeyValueLines(KvSyntax syntax, List<String> keys, CellRow cells) {
        keys.forEach(syntax::checkKey);
        this.syntax = syntax;
        this.spansLines = holdsLineEnd(syntax.items.text()) || holdsLineEnd(syntax.pairs.text());
        this.converter = new KvConverter(syntax, new KeyIndex[] {KeyIndex.of(keys)}, cells, true);
        this.leads =
                keys.stream().map(key -> Slice.of(key + syntax.pairs.text())).toArray(Slice[]::new);
    }

    @Override
    public CellRow cells() {
        return converter.cells();
    }

    @Override
    public @Nullable Slice read(Slice line, boolean keepUnmapped) {
        converter.startRow();
        if (keepUnmapped) {
            return converter.add(0, line);
        }
        converter.addDroppingUnmapped(0, line);
        return null;
    }

    @Override
    public boolean spansLines() {
        return spansLines;
    }

    private static boolean holdsLineEnd(Slice text) {
        return Bytes.indexOf(text.bytes, text.start, text.end, '\n') < text.end;
    }

    @Override
    public void checkWritable() {
        syntax.checkHoldsNumbers();
    }

    @Override
    public Slice separator() {
        return syntax.items.text();
    }

    @Override
    public void appendPair(int column, Slice value, SliceBuilder line) {
        line.append(leads[column]).append(value);
    }
}
