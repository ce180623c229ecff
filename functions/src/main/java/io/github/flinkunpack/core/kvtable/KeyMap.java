package io.github.flinkunpack.core.kvtable;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.flinkunpack.core.text.Slice;
import java.io.Serializable;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Says which key goes to which column, with which type.
 *
 * <pre>{@code
 * KeyMap map = KeyMap.parse("age:1:bigint,weight:2");
 * map.columns().get(1).name(); // weight
 * }</pre>
 */
public final class KeyMap implements Serializable {
    private static final long serialVersionUID = 1L;

    /** The type of a converted column. */
    public enum Type {
        DOUBLE,
        BIGINT;

        /** {@code double} or {@code bigint}, in any letter case; blank text is {@code double}. */
        static Type named(String name) {
            for (Type type : values()) {
                if (type.name().equalsIgnoreCase(name)) {
                    return type;
                }
            }
            if (name.isEmpty()) {
                return DOUBLE;
            }
            throw new IllegalArgumentException("has the unknown type '" + name + "'; write double or bigint");
        }

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** One row of a key map. */
    public static final class Column implements Serializable {
        private static final long serialVersionUID = 1L;

        private final String name;
        private final byte[] key;
        private final Type type;
        private final String kvColumn;

        /** A column for a job with one KV column. */
        public Column(String name, String key, Type type) {
            this(name, key, type, "");
        }

        /** A column whose key comes from the KV column of this name. */
        public Column(String name, String key, Type type, String kvColumn) {
            this(name, Slice.of(key), type, kvColumn);
        }

        Column(String name, Slice key, Type type, String kvColumn) {
            this.name = name;
            this.key = key.trim().toBytes();
            this.type = type;
            this.kvColumn = kvColumn;
        }

        /** PAI's {@code col_name}. */
        public String name() {
            return name;
        }

        /** PAI's {@code col_index}. */
        public String key() {
            return new String(key, UTF_8);
        }

        Slice keyBytes() {
            return Slice.of(key);
        }

        /** PAI's {@code col_type}. */
        public Type type() {
            return type;
        }

        /** The KV column that holds the key; empty in a map for one KV column. */
        public String kvColumn() {
            return kvColumn;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            if (!(other instanceof Column)) {
                return false;
            }
            Column that = (Column) other;
            return name.equals(that.name)
                    && Arrays.equals(key, that.key)
                    && type == that.type
                    && kvColumn.equals(that.kvColumn);
        }

        @Override
        public int hashCode() {
            return Objects.hash(name, Arrays.hashCode(key), type.name(), kvColumn);
        }

        @Override
        public String toString() {
            return KeyMapText.write(this);
        }
    }

    private final Column[] columns;

    /** @throws IllegalArgumentException if a name or key is blank or given twice */
    public KeyMap(List<Column> columns) {
        this.columns = columns.toArray(new Column[0]);
        Set<String> names = new HashSet<>();
        Set<List<Object>> keys = new HashSet<>();
        for (Column column : columns) {
            if (column.name.isBlank() || column.key.length == 0) {
                throw new IllegalArgumentException("has a blank name or key in '" + column + "'; write both");
            }
            if (!names.add(column.name)) {
                throw new IllegalArgumentException("has the name '" + column.name + "' twice; write each once");
            }
            if (!keys.add(List.of(column.kvColumn, column.keyBytes()))) {
                throw new IllegalArgumentException("has the key '" + column.key() + "' twice; write each once");
            }
        }
    }

    /**
     * Reads the text form that {@code KV_KEY_MAP} gives: {@code name:key[:type]}, joined by commas.
     *
     * @throws IllegalArgumentException with what is wrong
     */
    public static KeyMap parse(String text) {
        return KeyMapText.read(text);
    }

    public List<Column> columns() {
        return List.of(columns);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof KeyMap && Arrays.equals(columns, ((KeyMap) other).columns);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(columns);
    }

    /** The text form, for {@code KV_TO_TABLE}. It does not name KV columns; {@link KeyMapCsv} does. */
    @Override
    public String toString() {
        return Arrays.stream(columns).map(Column::toString).collect(joining(","));
    }
}
