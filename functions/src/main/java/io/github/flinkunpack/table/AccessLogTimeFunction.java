package io.github.flinkunpack.table;

import io.github.flinkunpack.core.Initializer;
import io.github.flinkunpack.core.log.LogColumn;
import io.github.flinkunpack.core.log.LogLine;
import java.util.List;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.data.GenericRowData;
import org.apache.flink.table.data.StringData;
import org.apache.flink.table.data.TimestampData;
import org.apache.flink.table.types.DataType;
import org.apache.flink.table.types.logical.RowType;
import org.jspecify.annotations.Nullable;

/** {@code ACCESS_LOG_TIME(message)} is a log line's {@code event_time}, and the epoch for a bad line: a row time for a watermark. */
public final class AccessLogTimeFunction extends UnpackScalarFunction {
    private static final long serialVersionUID = 1L;
    /** They are read too, since a line in which they do not fit is bad to {@code PARSE_ACCESS_LOG}. */
    private static final List<String> NUMBERS = List.of(LogColumn.STATUS, LogColumn.BODY_BYTES_SENT);

    private transient LogReader reader;
    private transient GenericRowData numbers;

    @Override
    public Declaration declaration() {
        return new Declaration(
                "ACCESS_LOG_TIME",
                Form.of(ParseAccessLogFunction.LINE).returning(DataTypes.TIMESTAMP_LTZ(3)),
                Form.of(ParseAccessLogFunction.LINE, ParseAccessLogFunction.PATTERN)
                        .returning(AccessLogTimeFunction::checkHasTime));
    }

    @Override
    @Initializer
    void prepare(Call call) {
        reader = new LogReader(call, (RowType)
                Declaration.row(NUMBERS, i -> LogRows.usualType(NUMBERS.get(i))).getLogicalType());
        numbers = new GenericRowData(NUMBERS.size());
    }

    private static DataType checkHasTime(Call call) {
        if (call.literal(1) != null
                && !call.constant(1, ParseAccessLogFunction.PATTERN).hasTime()) {
            throw new IllegalArgumentException("pattern '" + call.literal(1)
                    + "' has no time; write one with $time_local, $time_iso8601, $msec or %t");
        }
        return DataTypes.TIMESTAMP_LTZ(3);
    }

    public @Nullable TimestampData eval(@Nullable StringData text) {
        return eval(text, null);
    }

    public @Nullable TimestampData eval(@Nullable StringData text, @Nullable StringData pattern) {
        LogLine line = reader.read(text, pattern, numbers);
        if (line == null || (line.isGood() && !line.hasTime())) {
            return null;
        }
        return TimestampData.fromEpochMillis(line.isGood() ? line.epochMillis() : 0);
    }
}
