package io.github.flinkunpack.table;

import io.github.flinkunpack.core.text.Slice;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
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
        return view(entry ->
                new SimpleImmutableEntry<>(Texts.data(entry.getKey(), source), toData.apply(entry.getValue(), source)));
    }

    @Override
    public Set<StringData> keySet() {
        return view(entry -> Texts.data(entry.getKey(), source));
    }

    @Override
    public Collection<Object> values() {
        return view(entry -> toData.apply(entry.getValue(), source));
    }

    private <T> Set<T> view(Function<Entry<Slice, V>, @Nullable T> element) {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return map.size();
            }

            @Override
            public Iterator<T> iterator() {
                return map.entrySet().stream().map(element).iterator();
            }

            /** This is how Flink reads a whole map. */
            @Override
            public Object[] toArray() {
                Object[] elements = new Object[size()];
                int place = 0;
                for (Entry<Slice, V> entry : map.entrySet()) {
                    elements[place++] = element.apply(entry);
                }
                return elements;
            }
        };
    }
}
