package io.github.flinkunpack.core.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.text.Words;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.format.SignStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The time of Apache's {@code %{format}t}. {@code %{msec_frac}} and {@code %{usec_frac}} stand for its fractions. */
final class Strftime implements TimeLayout {
    private static final Pattern TOKEN = Pattern.compile("%\\{[mu]sec_frac}|%.?|[^%]+", Pattern.DOTALL);
    private static final Map<String, String> LETTERS = Map.ofEntries(
            Map.entry("%a", "EEE"),
            Map.entry("%A", "EEEE"),
            Map.entry("%b", "MMM"),
            Map.entry("%h", "MMM"),
            Map.entry("%B", "MMMM"),
            Map.entry("%d", "dd"),
            Map.entry("%e", "ppd"),
            Map.entry("%D", "MM/dd/uu"),
            Map.entry("%F", "uuuu-MM-dd"),
            Map.entry("%H", "HH"),
            Map.entry("%I", "hh"),
            Map.entry("%j", "DDD"),
            Map.entry("%m", "MM"),
            Map.entry("%M", "mm"),
            Map.entry("%p", "a"),
            Map.entry("%R", "HH:mm"),
            Map.entry("%S", "ss"),
            Map.entry("%T", "HH:mm:ss"),
            Map.entry("%y", "uu"),
            Map.entry("%Y", "uuuu"),
            Map.entry("%z", "xx"),
            Map.entry("%%", "'%'"),
            Map.entry("%{msec_frac}", "SSS"),
            Map.entry("%{usec_frac}", "SSSSSS"));
    private static final ZonedDateTime SAMPLE = ZonedDateTime.of(2026, 9, 30, 13, 55, 36, 0, ZoneOffset.UTC);

    private final String format;
    private final DateTimeFormatter formatter;
    private final int maxLength;
    private final boolean instant;

    /** @throws IllegalArgumentException for a conversion that cannot be read back */
    Strftime(String format) {
        this.format = format;
        DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
        TOKEN.matcher(format).results().forEach(token -> append(builder, token.group()));
        formatter = builder.toFormatter(Locale.ENGLISH).withResolverStyle(ResolverStyle.STRICT);
        String sample = formatter.format(SAMPLE);
        maxLength = Slice.of(sample).length() + Words.SIZE;
        instant = formatter.parse(sample).isSupported(ChronoField.INSTANT_SECONDS);
    }

    private static void append(DateTimeFormatterBuilder builder, String token) {
        String letters = LETTERS.get(token);
        if (letters != null) {
            builder.appendPattern(letters);
        } else if (token.equals("%s")) {
            builder.appendValue(ChronoField.INSTANT_SECONDS, 1, 11, SignStyle.NOT_NEGATIVE);
        } else if (token.startsWith("%")) {
            throw new IllegalArgumentException("has the unknown time directive '" + token + "'; write %s or some of "
                    + LETTERS.keySet().stream()
                            .filter(known -> known.length() == 2)
                            .sorted()
                            .collect(joining(" ")));
        } else {
            builder.appendLiteral(new String(token.getBytes(UTF_8), ISO_8859_1));
        }
    }

    Strftime followedBy(String text, String part) {
        return new Strftime(format + text.replace("%", "%%") + part);
    }

    boolean hasFraction() {
        return format.contains("sec_frac}");
    }

    @Override
    public boolean isInstant() {
        return instant;
    }

    @Override
    public int end(byte[] line, int from, int to) {
        ParsePosition position = new ParsePosition(0);
        String text = new String(line, from, Math.min(to - from, maxLength), ISO_8859_1);
        try {
            return formatter.parseUnresolved(text, position) == null ? -1 : from + position.getIndex();
        } catch (DateTimeException outOfRange) {
            return -1;
        }
    }

    @Override
    public long millis(byte[] line, int from, int end) {
        try {
            TemporalAccessor time = formatter.parse(new String(line, from, end - from, ISO_8859_1));
            return instant ? Instant.from(time).toEpochMilli() : 0;
        } catch (DateTimeException noSuchTime) {
            return INVALID;
        }
    }
}
