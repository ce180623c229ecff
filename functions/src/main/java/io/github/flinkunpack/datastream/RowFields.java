package io.github.flinkunpack.datastream;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.java.typeutils.RowTypeInfo;
import org.apache.flink.types.Row;
import org.jspecify.annotations.Nullable;

/** Some fields of a stream's rows, whether a row holds them by position or by name. */
final class RowFields implements Serializable {
    private static final long serialVersionUID = 1L;

    private final String[] names;
    private final int[] positions;
    private final TypeInformation<?>[] types;

    RowFields(RowTypeInfo type, List<String> names) {
        this.names = names.toArray(new String[0]);
        this.positions = names.stream().mapToInt(type::getFieldIndex).toArray();
        this.types = Arrays.stream(positions).mapToObj(type::getTypeAt).toArray(TypeInformation<?>[]::new);
    }

    static RowTypeInfo rowType(TypeInformation<Row> type) {
        if (!(type instanceof RowTypeInfo)) {
            throw new IllegalArgumentException("The stream's type is " + type
                    + "; give it Types.ROW_NAMED(...) with returns(...), or convert its Table instead");
        }
        return (RowTypeInfo) type;
    }

    int size() {
        return names.length;
    }

    List<TypeInformation<?>> types() {
        return List.of(types);
    }

    @Nullable
    Object get(Row row, int index) {
        boolean byName = row.getFieldNames(false) != null;
        return byName ? row.getField(names[index]) : row.getField(positions[index]);
    }
}
