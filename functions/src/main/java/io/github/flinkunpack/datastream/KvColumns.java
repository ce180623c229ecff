package io.github.flinkunpack.datastream;

import io.github.flinkunpack.core.kvtable.KeyMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names and types of converted columns. The rows of one converter share one instance. */
final class KvColumns {
    final String[] names;
    final boolean[] bigint;
    final boolean zeroForAbsent;
    private volatile @Nullable Map<String, Integer> indexes;

    KvColumns(String[] names, boolean[] bigint, boolean zeroForAbsent) {
        this.names = names;
        this.bigint = bigint;
        this.zeroForAbsent = zeroForAbsent;
    }

    static KvColumns of(KeyMap map, boolean zeroForAbsent) {
        List<KeyMap.Column> columns = map.columns();
        KvColumns of = new KvColumns(new String[columns.size()], new boolean[columns.size()], zeroForAbsent);
        for (int i = 0; i < columns.size(); i++) {
            of.names[i] = columns.get(i).name();
            of.bigint[i] = columns.get(i).type() == KeyMap.Type.BIGINT;
        }
        return of;
    }

    /** The column of this name, or -1. */
    int indexOf(String name) {
        Map<String, Integer> known = indexes;
        if (known == null) {
            known = new HashMap<>(2 * names.length);
            for (int i = 0; i < names.length; i++) {
                known.put(names[i], i);
            }
            indexes = known;
        }
        return known.getOrDefault(name, -1);
    }
}
