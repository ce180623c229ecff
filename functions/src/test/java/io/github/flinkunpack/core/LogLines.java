package io.github.flinkunpack.core;

import io.github.flinkunpack.Samples;
import io.github.flinkunpack.core.log.LogColumn;
import io.github.flinkunpack.core.log.LogLine;
import io.github.flinkunpack.core.log.LogPattern;
import io.github.flinkunpack.core.text.Slice;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Shows what a {@link LogLine} has read. */
final class LogLines {
    private LogLines() {}

    /** The named columns and other variables that are not NULL, as text; for a bad line, only its error. */
    static Map<String, String> columns(LogPattern pattern, Slice text) {
        LogLine line = new LogLine(pattern);
        line.read(text);
        Map<String, String> columns = new TreeMap<>();
        Stream.concat(LogColumn.NAMED.stream(), pattern.otherVariables().stream())
                .forEach(name -> columns.put(name, Samples.string(line.text(pattern.column(name)))));
        columns.put(
                LogColumn.EVENT_TIME,
                line.hasTime() ? Instant.ofEpochMilli(line.epochMillis()).toString() : null);
        columns.remove(LogColumn.RAW_LINE);
        columns.values().removeIf(Objects::isNull);
        return columns;
    }

    static Map<String, String> columns(String pattern, String line) {
        return columns(LogPattern.compile(pattern), Samples.embedded(line));
    }
}
