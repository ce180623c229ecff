package io.github.flinkunpack.datastream;

import io.github.flinkunpack.core.kvtable.KeyMap;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.flink.core.memory.DataOutputSerializer;
import org.apache.flink.types.StringValue;
import org.jspecify.annotations.Nullable;

/** The names and types of converted columns. The rows of one converter share one instance. */
final class KvColumns {
    final String[] names;
    final boolean[] bigint;
    final boolean zeroForAbsent;
    private volatile @Nullable Map<String, Integer> indexes;
    private volatile byte @Nullable [][] labels;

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

    /** The column's name and type as {@link KvRowSerializer} writes them, made once. */
    byte[] label(int column) throws IOException {
        byte[][] known = labels;
        if (known == null) {
            known = new byte[names.length][];
            DataOutputSerializer out = new DataOutputSerializer(32);
            for (int i = 0; i < known.length; i++) {
                out.clear();
                StringValue.writeString(names[i], out);
                out.writeBoolean(bigint[i]);
                known[i] = out.getCopyOfBuffer();
            }
            labels = known;
        }
        return known[column];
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
