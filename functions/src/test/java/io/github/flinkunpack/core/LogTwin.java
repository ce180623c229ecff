package io.github.flinkunpack.core;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkunpack.core.uri.UriPart;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.time.DateTimeException;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code combined} layout as one regular expression, over bytes that are one a character. */
final class LogTwin {
    private static final String QUOTED = "\"((?:[^\"\\\\]|\\\\.)*+)\"";
    private static final String NUMBER = "(-|[0-9]+)";
    private static final Pattern LINE = Pattern.compile(
            "([^ \"]+(?:, [^ \"]+)*) [^ \"]+ (?!- [^\\[])(\"\"|[^\"]*?) \\[([^]\\[]{26})] " + QUOTED + " " + NUMBER
                    + " " + NUMBER + "(?: " + QUOTED + " " + QUOTED + "(?:[ \t].*)?)? *",
            Pattern.DOTALL);
    private static final Pattern REQUEST =
            Pattern.compile("([A-Z][A-Z_-]*) +([^ ].*?)(?: +([A-Z]{3,}/[0-9][^ ]*))? *", Pattern.DOTALL);
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:x(\\p{XDigit}{2})|([\"\\\\]))");
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("dd/MMM/uuuu:HH:mm:ss xx", Locale.ENGLISH)
            .withResolverStyle(ResolverStyle.STRICT);

    private LogTwin() {}

    /** The columns that are not NULL; none for a bad line. */
    static Map<String, String> columns(byte[] bytes) {
        Matcher line = LINE.matcher(new String(bytes, ISO_8859_1));
        Map<String, String> columns = new TreeMap<>();
        if (!line.matches()) {
            return columns;
        }
        try {
            columns.put(
                    "event_time",
                    OffsetDateTime.parse(line.group(3), TIME).toInstant().toString());
        } catch (DateTimeException noSuchTime) {
            return columns;
        }
        columns.put("remote_addr", text(line.group(1)));
        columns.put("remote_user", line.group(2).equals("\"\"") ? null : text(line.group(2)));
        columns.put("request", text(line.group(4)));
        columns.put("status", text(line.group(5)));
        columns.put("body_bytes_sent", text(line.group(6)));
        columns.put("referer", text(line.group(7)));
        columns.put("user_agent", text(line.group(8)));
        Matcher request = REQUEST.matcher(Objects.toString(text(line.group(4)), ""));
        if (request.matches()) {
            String target = request.group(2).startsWith("/") ? "//host" + request.group(2) : request.group(2);
            columns.put("request_method", request.group(1));
            columns.put("path", request.group(2));
            columns.put("protocol", request.group(3));
            columns.put("request_path", UriTwin.part(target, UriPart.PATH));
            columns.put("query", UriTwin.part(target, UriPart.QUERY));
        }
        columns.values().removeIf(Objects::isNull);
        return columns;
    }

    private static String text(String field) {
        if (field == null || field.equals("-")) {
            return null;
        }
        String decoded = ESCAPE.matcher(field)
                .replaceAll(escape -> Matcher.quoteReplacement(
                        escape.group(1) == null
                                ? escape.group(2)
                                : Character.toString(Integer.parseInt(escape.group(1), 16))));
        ByteBuffer in = ByteBuffer.wrap(decoded.getBytes(ISO_8859_1));
        CharBuffer out = CharBuffer.allocate(4 * decoded.length());
        while (UTF_8.newDecoder().decode(in, out, true).isError()) {
            out.put("\\x%02X".formatted(in.get()));
        }
        return Pattern.compile("\\p{Cntrl}")
                .matcher(out.flip())
                .replaceAll(
                        control -> "\\\\x%02X".formatted((int) control.group().charAt(0)));
    }
}
