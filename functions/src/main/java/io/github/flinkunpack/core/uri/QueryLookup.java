package io.github.flinkunpack.core.uri;

import io.github.flinkunpack.core.text.FirstBytes;
import io.github.flinkunpack.core.text.Slice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds several keys in one pass over a query, and holds their values until the next. Not thread-safe. */
public final class QueryLookup {
    private final QueryKey[] keys;
    private final boolean[] wantsAll;
    private final FirstBytes firstBytes;
    private final @Nullable Slice[] first;
    private final List<@Nullable List<Slice>> all;
    private int missing;

    public QueryLookup(List<String> names) {
        keys = names.stream().map(name -> new QueryKey(Slice.of(name))).toArray(QueryKey[]::new);
        firstBytes = new FirstBytes(Arrays.asList(keys), QueryKey::mayStartWith);
        first = new Slice[keys.length];
        all = new ArrayList<>(Collections.nCopies(keys.length, null));
        wantsAll = new boolean[keys.length];
        for (int i = 0; i < keys.length; i++) {
            wantsAll[i] = QueryKey.asksForArray(names.get(i));
        }
    }

    public void read(Slice query) {
        for (int i = 0; i < keys.length; i++) {
            if (wantsAll[i]) {
                all.set(i, null);
            } else {
                first[i] = null;
            }
        }
        missing = keys.length;
        new Query(query).offerItems(this);
    }

    /** Whether the key at this place ends in {@code []}, so that {@link #all} has its values. */
    public boolean wantsAll(int index) {
        return wantsAll[index];
    }

    public @Nullable Slice first(int index) {
        return first[index];
    }

    public @Nullable List<Slice> all(int index) {
        return all.get(index);
    }

    int[] keysFor(byte firstByte) {
        return firstBytes.keysFor(firstByte);
    }

    QueryKey key(int index) {
        return keys[index];
    }

    boolean isComplete() {
        return missing == 0;
    }

    void found(int index, Slice value) {
        if (wantsAll[index]) {
            all.set(index, Query.append(all.get(index), value));
        } else if (first[index] == null) {
            first[index] = value;
            missing--;
        }
    }
}
