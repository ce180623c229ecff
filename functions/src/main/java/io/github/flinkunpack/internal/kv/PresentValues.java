package io.github.flinkunpack.internal.kv;

import io.github.flinkunpack.core.kvtable.cell.Cell;
import io.github.flinkunpack.core.kvtable.cell.CellRow;
import io.github.flinkunpack.core.kvtable.cell.DoubleCell;
import io.github.flinkunpack.core.kvtable.cell.WholeCell;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values of the keys that a row has. Numbers are kept as their bits, which saves an object for each. */
final class PresentValues {
    private static final Object MISFIT = new Object();

    /** The columns whose keys came, ascending. A value's place is that of its column here. */
    final int[] columns;

    private final long[] bits;

    /** The strings and {@link #MISFIT}s. Most rows have neither, and no array. */
    private @Nullable Object @Nullable [] others;

    /** Each place must then be set. */
    PresentValues(int[] columns) {
        this(columns, new long[columns.length], null);
    }

    private PresentValues(int[] columns, long[] bits, @Nullable Object @Nullable [] others) {
        this.columns = columns;
        this.bits = bits;
        this.others = others;
    }

    static PresentValues of(CellRow cells) {
        PresentValues values = new PresentValues(cells.presentColumns());
        for (int place = 0; place < values.columns.length; place++) {
            int column = values.columns[place];
            Cell cell = cells.isFilled(column) ? cells.cell(column) : null;
            if (cell instanceof DoubleCell) {
                values.setBits(place, Double.doubleToRawLongBits(((DoubleCell) cell).get()));
            } else if (cell instanceof WholeCell) {
                values.setBits(place, ((WholeCell) cell).get());
            } else {
                values.setText(place, cell == null ? null : (String) cell.value());
            }
        }
        return values;
    }

    void setBits(int place, long number) {
        bits[place] = number;
    }

    /** Null says that no value fitted the column, whatever its type is. */
    void setText(int place, @Nullable String text) {
        if (others == null) {
            others = new Object[columns.length];
        }
        others[place] = text == null ? MISFIT : text;
    }

    /** Only the first values. */
    PresentValues first(int count) {
        return count == columns.length ? this : new PresentValues(Arrays.copyOf(columns, count), bits, others);
    }

    boolean isNumber(int place) {
        return others == null || others[place] == null;
    }

    long bits(int place) {
        return bits[place];
    }

    /** The value at a place that has no number: a string, or null if none fitted. */
    @Nullable
    String text(int place) {
        return others == null || others[place] == MISFIT ? null : (String) others[place];
    }

    @Nullable
    Object get(int place, ValueType type) {
        return isNumber(place) ? type.numberOf(bits[place]) : text(place);
    }
}
