package io.github.flinkunpack.table;

import static java.util.stream.Collectors.joining;

import io.github.flinkunpack.core.log.LogColumn;
import io.github.flinkunpack.core.log.LogLine;
import io.github.flinkunpack.core.log.LogPattern;
import io.github.flinkunpack.core.text.Decimal;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.data.DecimalData;
import org.apache.flink.table.data.GenericRowData;
import org.apache.flink.table.data.TimestampData;
import org.apache.flink.table.types.DataType;
import org.apache.flink.table.types.logical.DecimalType;
import org.apache.flink.table.types.logical.LocalZonedTimestampType;
import org.apache.flink.table.types.logical.LogicalType;
import org.apache.flink.table.types.logical.LogicalTypeRoot;
import org.apache.flink.table.types.logical.RowType;
import org.jspecify.annotations.Nullable;

/** Fills the declared columns of a row from a log line. */
final class LogRows {
    private static final Set<LogicalTypeRoot> NUMBERS = EnumSet.of(
            LogicalTypeRoot.TINYINT,
            LogicalTypeRoot.SMALLINT,
            LogicalTypeRoot.INTEGER,
            LogicalTypeRoot.BIGINT,
            LogicalTypeRoot.FLOAT,
            LogicalTypeRoot.DOUBLE,
            LogicalTypeRoot.DECIMAL);

    /** Flink fails on a NULL row time, and any later time could move a watermark past good rows. */
    private static final TimestampData TIME_OF_BAD_LINE = TimestampData.fromEpochMillis(0);

    private final LogColumn[] columns;
    private final LogicalType[] types;
    private final int[] numbers;
    private final int[] texts;
    private final int[] times;

    /** The type must have passed {@link #check}. */
    LogRows(LogPattern pattern, RowType type) {
        this.columns =
                type.getFieldNames().stream().map(name -> column(pattern, name)).toArray(LogColumn[]::new);
        this.types = type.getChildren().toArray(new LogicalType[0]);
        this.numbers = placesOf(NUMBERS);
        this.texts = placesOf(Set.of(LogicalTypeRoot.VARCHAR));
        this.times = placesOf(Set.of(LogicalTypeRoot.TIMESTAMP_WITH_LOCAL_TIME_ZONE));
    }

    private int[] placesOf(Set<LogicalTypeRoot> roots) {
        return IntStream.range(0, types.length)
                .filter(i -> roots.contains(types[i].getTypeRoot()))
                .toArray();
    }

    /** The type that a column has in {@code PARSE_ACCESS_LOG}. */
    static DataType usualType(String name) {
        switch (name) {
            case LogColumn.EVENT_TIME:
                return DataTypes.TIMESTAMP_LTZ(3);
            case LogColumn.STATUS:
                return DataTypes.INT();
            case LogColumn.BODY_BYTES_SENT:
                return DataTypes.BIGINT();
            default:
                return DataTypes.STRING();
        }
    }

    /** @throws IllegalArgumentException for an unknown column or a type that does not fit */
    static void check(LogPattern pattern, RowType type) {
        for (RowType.RowField field : type.getFields()) {
            LogColumn column = column(pattern, field.getName());
            if (!fits(column, field.getType())) {
                throw new IllegalArgumentException("the column '" + field.getName() + "' cannot be "
                        + field.getType().asSummaryString() + offer(pattern));
            }
        }
    }

    private static boolean fits(LogColumn column, LogicalType type) {
        boolean isTime = column.name.equals(LogColumn.EVENT_TIME);
        if (!type.isNullable() && !isTime && !column.name.equals(LogColumn.RAW_LINE)) {
            return false;
        }
        if (isTime) {
            return type.is(LogicalTypeRoot.TIMESTAMP_WITH_LOCAL_TIME_ZONE);
        }
        return type.is(LogicalTypeRoot.VARCHAR) || (column.mayBeNumber() && NUMBERS.contains(type.getTypeRoot()));
    }

    private static LogColumn column(LogPattern pattern, String name) {
        LogColumn column = pattern.column(name.toLowerCase(Locale.ROOT));
        if (column == null) {
            throw new IllegalArgumentException("the column '" + name + "' is unknown" + offer(pattern));
        }
        return column;
    }

    private static String offer(LogPattern pattern) {
        List<String> others = pattern.otherVariables();
        return "; the pattern offers these, all nullable: "
                + LogColumn.NAMED.stream()
                        .map(name -> name + " " + usualType(name))
                        .collect(joining(", "))
                + (others.isEmpty() ? "" : ", and as STRING or a number type " + String.join(", ", others));
    }

    /** Numbers come first, since one that does not fit makes the line bad. */
    void fill(GenericRowData row, LogLine line, byte[] message) {
        for (int place : numbers) {
            row.setField(place, number(line, columns[place], types[place]));
        }
        for (int i = 0; i < numbers.length && !line.isGood(); i++) {
            row.setField(numbers[i], null);
        }
        for (int place : times) {
            row.setField(
                    place,
                    line.hasTime() ? time(line.epochMillis(), types[place]) : line.isGood() ? null : TIME_OF_BAD_LINE);
        }
        Texts.Memory memory = new Texts.Memory(message);
        for (int place : texts) {
            LogColumn column = columns[place];
            row.setField(
                    place,
                    line.isInPlace(column)
                            ? memory.data(line.start(column), line.end(column))
                            : memory.data(line.text(column)));
        }
    }

    private static TimestampData time(long millis, LogicalType type) {
        int precision = ((LocalZonedTimestampType) type).getPrecision();
        return TimestampData.fromEpochMillis(
                precision >= 3 ? millis : millis - Math.floorMod(millis, (int) Math.pow(10, 3 - precision)));
    }

    private static @Nullable Object number(LogLine line, LogColumn column, LogicalType type) {
        Decimal number;
        switch (type.getTypeRoot()) {
            case TINYINT:
                number = line.integer(column, Byte.SIZE);
                return number == null ? null : Byte.valueOf((byte) number.toLong());
            case SMALLINT:
                number = line.integer(column, Short.SIZE);
                return number == null ? null : Short.valueOf((short) number.toLong());
            case INTEGER:
                number = line.integer(column, Integer.SIZE);
                return number == null ? null : Integer.valueOf((int) number.toLong());
            case BIGINT:
                number = line.integer(column, Long.SIZE);
                return number == null ? null : Long.valueOf(number.toLong());
            default:
                number = line.number(column);
                Object value = number == null ? null : fraction(number, type);
                if (number != null && value == null) {
                    line.refuse(column, "a number that fits " + type.asSummaryString());
                }
                return value;
        }
    }

    /** Null if the type cannot hold the number. */
    private static @Nullable Object fraction(Decimal number, LogicalType type) {
        if (type instanceof DecimalType) {
            BigDecimal exact = number.toBigDecimal();
            DecimalType decimal = (DecimalType) type;
            return exact == null ? null : DecimalData.fromBigDecimal(exact, decimal.getPrecision(), decimal.getScale());
        }
        double value = number.toDouble();
        if (type.is(LogicalTypeRoot.FLOAT)) {
            return Float.isFinite((float) value) ? Float.valueOf((float) value) : null;
        }
        return Double.isFinite(value) ? Double.valueOf(value) : null;
    }
}
