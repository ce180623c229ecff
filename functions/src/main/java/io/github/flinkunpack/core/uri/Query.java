package io.github.flinkunpack.core.uri;

import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Slice;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A query string. Items are cut at {@code &}, then at their first {@code =}, and only then decoded. One
 * leading {@code ?} and empty items are ignored.
 */
public final class Query {
    private final byte[] bytes;
    private final int start;
    private final int end;
    private final PercentDecoder decoder;

    public Query(Slice text, PercentDecoder decoder) {
        this.bytes = text.bytes;
        this.start = !text.isEmpty() && text.bytes[text.start] == '?' ? text.start + 1 : text.start;
        this.end = text.end;
        this.decoder = decoder;
    }

    public Query(Slice text) {
        this(text, PercentDecoder.DEFAULT);
    }

    /** The key's first value, or null if it is absent. */
    public @Nullable Slice first(QueryKey key) {
        int keyEnd = find(key, start);
        return keyEnd < 0 ? null : value(keyEnd, itemEnd(keyEnd));
    }

    /** Every value of the key, or null if it is absent. */
    public @Nullable List<Slice> all(QueryKey key) {
        List<Slice> values = null;
        int keyEnd = find(key, start);
        while (keyEnd >= 0) {
            int itemEnd = itemEnd(keyEnd);
            values = append(values, value(keyEnd, itemEnd));
            keyEnd = find(key, itemEnd + 1);
        }
        return values;
    }

    /** Each key with its first value, in order. */
    public Map<Slice, Slice> firstValues() {
        Map<Slice, Slice> values = new LinkedHashMap<>();
        forEachItem(values::putIfAbsent);
        return values;
    }

    /** Each key with all its values, in order. */
    public Map<Slice, List<Slice>> allValues() {
        Map<Slice, List<Slice>> values = new LinkedHashMap<>();
        forEachItem((key, value) ->
                values.computeIfAbsent(key, absent -> new ArrayList<>(2)).add(value));
        return values;
    }

    /** Offers the items to {@code lookup}, in one pass that ends when it wants no more. */
    void offerItems(QueryLookup lookup) {
        int item = start;
        while (item < end && !lookup.isComplete()) {
            int itemEnd = itemEnd(item);
            for (int index : lookup.keysFor(bytes[item])) {
                int keyEnd = lookup.key(index).endIn(bytes, item, itemEnd, decoder);
                if (keyEnd >= 0) {
                    lookup.found(index, value(keyEnd, itemEnd));
                }
            }
            item = itemEnd + 1;
        }
    }

    private void forEachItem(BiConsumer<Slice, Slice> action) {
        int item = start;
        while (item < end) {
            int keyEnd = Bytes.indexOfEither(bytes, item, end, '=', '&');
            int itemEnd = itemEnd(keyEnd);
            if (itemEnd > item) {
                action.accept(decoder.decodeForm(new Slice(bytes, item, keyEnd)), value(keyEnd, itemEnd));
            }
            item = itemEnd + 1;
        }
    }

    /** Where the key ends in the first item that has it, from the item at {@code from} on; else -1. */
    private int find(QueryKey key, int from) {
        for (int item = from; item < end; item = key.nextCandidate(bytes, item, end)) {
            int keyEnd = key.endIn(bytes, item, end, decoder);
            if (keyEnd >= 0) {
                return keyEnd;
            }
        }
        return -1;
    }

    private int itemEnd(int from) {
        return Bytes.indexOf(bytes, from, end, '&');
    }

    private Slice value(int keyEnd, int itemEnd) {
        return decoder.decodeForm(new Slice(bytes, Math.min(keyEnd + 1, itemEnd), itemEnd));
    }

    static List<Slice> append(@Nullable List<Slice> values, Slice value) {
        List<Slice> longer = values == null ? new ArrayList<>(4) : values;
        longer.add(value);
        return longer;
    }
}
