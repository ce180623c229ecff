package io.github.flinkunpack.table;

import io.github.flinkunpack.core.text.Slice;
import java.util.AbstractMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import org.apache.flink.table.data.StringData;
import org.jspecify.annotations.Nullable;

/** The core's map as Flink reads it. A query that takes one key converts one value. */
final class MapView<V> extends AbstractMap<StringData, Object> {
    private final Map<Slice, V> map;
    private final StringData source;
    private final BiFunction<V, StringData, @Nullable Object> toData;

    MapView(Map<Slice, V> map, StringData source, BiFunction<V, StringData, @Nullable Object> toData) {
        this.map = map;
        this.source = source;
        this.toData = toData;
    }

    @Override
    public int size() {
        return map.size();
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
        V value = key instanceof StringData ? map.get(Texts.slice((StringData) key)) : null;
        return value == null ? null : toData.apply(value, source);
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return get(key) != null;
    }

    @Override
    public Set<Entry<StringData, Object>> entrySet() {
        Map<StringData, Object> converted = new LinkedHashMap<>();
        map.forEach((key, value) -> converted.put(Texts.data(key, source), toData.apply(value, source)));
        return converted.entrySet();
    }
}
