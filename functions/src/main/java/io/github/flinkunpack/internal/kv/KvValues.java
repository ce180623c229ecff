package io.github.flinkunpack.internal.kv;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.apache.flink.types.Row;
import org.apache.flink.types.RowKind;
import org.jspecify.annotations.Nullable;

/** What a {@code KvRow} holds: the values of the keys that came, and then the appended and unmapped columns. */
public final class KvValues {
    final KvColumns columns;
    final PresentValues present;

    final Row trailing;
    private final List<String> trailingNames;
    private final PossibleNames possibleNames;

    KvValues(
            KvColumns columns,
            PresentValues present,
            Row trailing,
            List<String> trailingNames,
            PossibleNames possibleNames) {
        this.columns = columns;
        this.present = present;

        this.trailing = trailing;
        this.trailingNames = trailingNames;
        this.possibleNames = possibleNames;
    }

    KvValues withTrailing(Row copy) {
        return new KvValues(columns, present, copy, trailingNames, possibleNames);
    }

    public RowKind kind() {
        return trailing.getKind();
    }

    /** @throws IllegalArgumentException if no column can have the name */
    public @Nullable Object field(String name) {
        int column = columns.indexOf(name);
        if (column >= 0) {
            return value(column);
        }
        int position = trailingNames.indexOf(name);
        if (position < 0 && !possibleNames.has(name)) {
            throw new IllegalArgumentException("The row has no column '" + name + "'. A converted column "
                    + possibleNames.rule() + ", and the other columns are " + trailingNames + ".");
        }
        return position < 0 ? null : trailing.getField(position);
    }

    private @Nullable Object value(int column) {
        int place = Arrays.binarySearch(present.columns, column);
        return place >= 0 ? valueAt(place) : columns.zeroForAbsent ? columns.all[column].type.zero() : null;
    }

    /** Gives the converted columns that are not null, then all others, in the table's order. */
    public void forEach(BiConsumer<String, @Nullable Object> action) {
        int count = columns.zeroForAbsent ? columns.all.length : present.columns.length;
        for (int i = 0; i < count; i++) {
            Object value = columns.zeroForAbsent ? value(i) : valueAt(i);
            if (value != null) {
                action.accept(columns.all[columns.zeroForAbsent ? i : present.columns[i]].name, value);
            }
        }
        for (int position = 0; position < trailingNames.size(); position++) {
            action.accept(trailingNames.get(position), trailing.getField(position));
        }
    }

    public boolean hasZeroForAbsent() {
        return columns.zeroForAbsent;
    }

    /** @throws IllegalStateException for a row that was stored without its places in the key map */
    public int vectorSize() {
        if (columns.vectorSize == KvColumns.UNKNOWN) {
            throw new IllegalStateException("This row comes from a savepoint of flink-unpack 0.1.0, which did not store"
                    + " the places of its columns; read it by name.");
        }
        return columns.vectorSize;
    }

    public double[] dense(double absent) {
        double[] vector = new double[vectorSize()];
        Arrays.fill(vector, absent);
        for (int place = 0; place < present.columns.length; place++) {
            if (vectorIndex(place) >= 0) {
                vector[vectorIndex(place)] = number(place);
            }
        }
        return vector;
    }

    public int[] sparseIndices() {
        return numberPlaces().map(this::vectorIndex).toArray();
    }

    public double[] sparseValues() {
        return numberPlaces().mapToDouble(this::number).toArray();
    }

    private IntStream numberPlaces() {
        return IntStream.range(0, vectorSize() == 0 ? 0 : present.columns.length)
                .filter(place -> vectorIndex(place) >= 0);
    }

    private int vectorIndex(int place) {
        return columns.all[present.columns[place]].vectorIndex;
    }

    private double number(int place) {
        if (!present.isNumber(place)) {
            return Double.NaN;
        }
        return typeAt(place) == ValueType.DOUBLE
                ? Double.longBitsToDouble(present.bits(place))
                : (double) present.bits(place);
    }

    private @Nullable Object valueAt(int place) {
        return present.get(place, typeAt(place));
    }

    private ValueType typeAt(int place) {
        return columns.all[present.columns[place]].type;
    }
}
