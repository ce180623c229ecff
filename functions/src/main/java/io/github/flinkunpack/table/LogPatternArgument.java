package io.github.flinkunpack.table;

import io.github.flinkunpack.core.log.LogPattern;
import io.github.flinkunpack.core.text.Slice;
import java.util.List;
import java.util.Objects;
import org.apache.flink.table.data.StringData;
import org.jspecify.annotations.Nullable;

/** The pattern of one call, constant or from each row, with a row that reads lines by it. */
final class LogPatternArgument {
    private final Argument<LogPattern> argument;
    private final List<String> columns;
    private @Nullable StringData lastText;
    private @Nullable LogRowView row;

    LogPatternArgument(Call call, List<String> columns) {
        this.argument = call.argument(1, ParseAccessLogFunction.PATTERN, LogPattern.DEFAULT);
        this.columns = columns;
        this.row = rowFor(argument.constant());
    }

    /** Null if the pattern is NULL or wrong. */
    @Nullable
    LogRowView row(@Nullable StringData pattern) {
        if (argument.constant() == null && !Objects.equals(pattern, lastText)) {
            // Compiling costs as much as many lines, and a column of patterns seldom changes.
            lastText = pattern == null
                    ? null
                    : Texts.data(Slice.of(Texts.slice(pattern).toBytes()));
            row = rowFor(argument.of(pattern));
        }
        return row;
    }

    private @Nullable LogRowView rowFor(@Nullable LogPattern pattern) {
        return pattern == null ? null : new LogRowView(pattern, columns);
    }
}
