package io.github.flinkunpack.table;

import io.github.flinkunpack.core.log.LogLine;
import io.github.flinkunpack.core.log.LogPattern;
import io.github.flinkunpack.core.text.Slice;
import java.util.Objects;
import org.apache.flink.table.data.GenericRowData;
import org.apache.flink.table.data.StringData;
import org.apache.flink.table.types.logical.RowType;
import org.jspecify.annotations.Nullable;

/** Reads log lines into the columns of {@code PARSE_ACCESS_LOG}, by a pattern that is constant or comes with each row. */
final class LogReader {
    private final Argument<LogPattern> argument;
    private final RowType type;
    private @Nullable StringData patternText;
    private @Nullable LogLine line;
    private @Nullable LogRows rows;

    LogReader(Call call, RowType type) {
        this.argument = call.argument(1, ParseAccessLogFunction.PATTERN, LogPattern.DEFAULT);
        this.type = type;
        use(argument.constant());
    }

    /** Fills the row and returns its line, or null if the pattern is NULL or wrong. */
    @Nullable
    LogLine read(@Nullable StringData text, @Nullable StringData pattern, GenericRowData row) {
        if (argument.constant() == null && !Objects.equals(pattern, patternText)) {
            // Compiling costs as much as a thousand lines, and a column of patterns seldom changes.
            patternText = pattern == null ? null : StringData.fromString(pattern.toString());
            use(argument.of(pattern));
        }
        if (line != null && rows != null) {
            line.read(Texts.sliceOrNull(text));
            rows.fill(row, line, text == null ? StringData.fromBytes(Slice.EMPTY.bytes) : text);
        }
        return line;
    }

    private void use(@Nullable LogPattern pattern) {
        line = pattern == null ? null : new LogLine(pattern);
        rows = pattern == null ? null : new LogRows(pattern, type, null);
    }
}
