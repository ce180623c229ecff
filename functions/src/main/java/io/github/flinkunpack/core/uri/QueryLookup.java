package io.github.flinkunpack.core.uri;

import io.github.flinkunpack.core.text.FirstBytes;
import io.github.flinkunpack.core.text.Slice;
import java.util.Arrays;
import java.util.List;

/** Finds several keys in one pass over a query, which ends when it has them all. */
public final class QueryLookup {
    private final QueryKey[] keys;
    private final FirstBytes firstBytes;

    public QueryLookup(List<String> names) {
        keys = names.stream().map(name -> new QueryKey(Slice.of(name))).toArray(QueryKey[]::new);
        firstBytes = new FirstBytes(Arrays.asList(keys), QueryKey::mayStartWith);
    }

    public Values valuesIn(Slice text) {
        Query query = new Query(text);
        int[] bounds = new int[2 * keys.length];
        int missing = keys.length;
        for (int item = query.start; item < text.end && missing > 0; ) {
            int itemEnd = query.itemEnd(item);
            for (int index : firstBytes.keysFor(text.bytes[item])) {
                int keyEnd = bounds[2 * index + 1] > 0
                        ? -1
                        : keys[index].endIn(text.bytes, item, itemEnd, PercentDecoder.DEFAULT);
                if (keyEnd >= 0) {
                    bounds[2 * index] = keyEnd;
                    bounds[2 * index + 1] = itemEnd;
                    missing--;
                }
            }
            item = itemEnd + 1;
        }
        return new Values(query, bounds);
    }

    /** What one query has for each key. A value is decoded when it is asked for. */
    public final class Values {
        private final Query query;
        /** For each key, where it ends in its first item and where that item ends; zeros if it is absent. */
        private final int[] bounds;

        private Values(Query query, int[] bounds) {
            this.query = query;
            this.bounds = bounds;
        }

        public boolean has(int index) {
            return bounds[2 * index + 1] > 0;
        }

        public Slice first(int index) {
            return query.value(bounds[2 * index], bounds[2 * index + 1]);
        }

        public List<Slice> all(int index) {
            return query.allFrom(keys[index], bounds[2 * index]);
        }
    }
}
