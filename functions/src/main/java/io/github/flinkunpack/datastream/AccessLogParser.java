package io.github.flinkunpack.datastream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.github.flinkunpack.Api;
import io.github.flinkunpack.core.log.AnyLayout;
import io.github.flinkunpack.core.log.LogLine;
import io.github.flinkunpack.core.log.LogPattern;
import io.github.flinkunpack.core.log.LogReader;
import io.github.flinkunpack.core.text.Slice;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Parses lines that a job already has as strings. It is not thread-safe: make one in a function's {@code open}.
 *
 * <pre>{@code
 * AccessLogParser parser = new AccessLogParser("auto").withTimeZone(ZoneId.of("Europe/Berlin"));
 * AccessLogEntry entry = parser.parse(line);
 * String layout = entry.variables.get("layout");
 * }</pre>
 */
@Api
public final class AccessLogParser {
    /** A longer line is bad. */
    public static final int MAX_LINE_BYTES = LogLine.MAX_BYTES;

    private final LogPattern pattern;
    private final List<String> furtherFields;
    private final LogEntries entries;
    private final LogReader reader;

    /**
     * @param pattern {@code auto}, a preset, an nginx {@code log_format}, an Apache {@code LogFormat} or a {@code #Fields:} line
     * @throws IllegalArgumentException if the pattern is wrong
     */
    public AccessLogParser(String pattern) {
        this(compile(pattern), List.of());
    }

    private AccessLogParser(LogPattern pattern, List<String> furtherFields) {
        this.pattern = pattern;
        this.furtherFields = furtherFields;
        entries = new LogEntries(furtherFields);
        reader = new LogReader(pattern, entries.columns);
    }

    static LogPattern compile(String pattern) {
        try {
            return LogPattern.compile(pattern);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("The pattern " + e.getMessage() + ".");
        }
    }

    static List<String> checkFields(LogPattern pattern, String... names) {
        List<String> fields =
                Arrays.stream(names).map(name -> name.toLowerCase(Locale.ROOT)).collect(toList());
        for (String field : fields) {
            if (!pattern.offers(field)) {
                throw new IllegalArgumentException(
                        "The pattern has no field '" + field + "'. It has " + pattern.otherColumns() + ".");
            }
        }
        return fields;
    }

    /** The name of the preset that reads this line, also inside an envelope or after its {@code #Fields:} line. */
    public static Optional<String> layoutOf(String line) {
        return AnyLayout.of(line.getBytes(UTF_8));
    }

    /** A parser that reads times without a zone, such as HAProxy's, in this one. */
    public AccessLogParser withTimeZone(ZoneId zone) {
        return new AccessLogParser(pattern.in(requireNonNull(zone)), furtherFields);
    }

    /**
     * A parser whose entries also have these {@link AccessLogEntry#variables variables}, such as members of a JSON log
     * that its preset does not name.
     *
     * @throws IllegalArgumentException if no line of the pattern can have such a field
     */
    public AccessLogParser withFields(String... names) {
        return new AccessLogParser(pattern, checkFields(pattern, names));
    }

    /** The line's entry. That of a bad, blank or null line has a {@link AccessLogEntry#parseError}. */
    public AccessLogEntry parse(@Nullable String line) {
        return entries.entryOf(reader.read(line == null ? null : Slice.of(line)));
    }

    /** The entries of a text's lines, but for blank lines and headers. A header holds for the lines after it. */
    public List<AccessLogEntry> parseAll(String lines) {
        List<AccessLogEntry> all = new ArrayList<>();
        reader.readMessage(lines.getBytes(UTF_8), line -> all.add(entries.entryOf(line)));
        return all;
    }

    /** The columns that the pattern has besides the named ones. Under {@code auto}, those that all presets share. */
    public List<String> variableNames() {
        return pattern.otherColumns();
    }

    /** Whether good entries have an {@link AccessLogEntry#eventTime}. */
    public boolean hasTime() {
        return pattern.hasTime();
    }

    /** Whether a {@code #Fields:} line holds for the lines after it, and other lines that start with {@code #} are passed over. */
    public boolean readsHeaders() {
        return pattern.readsHeaders();
    }
}
