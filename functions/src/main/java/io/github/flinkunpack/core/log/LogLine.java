package io.github.flinkunpack.core.log;

import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Decimal;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.text.SliceBuilder;
import io.github.flinkunpack.core.text.Utf8;
import org.jspecify.annotations.Nullable;

/**
 * Reads one line after another, and gives the columns of the last. A column costs nothing until it is asked
 * for. Not thread-safe.
 */
public final class LogLine {
    public static final int MAX_BYTES = 1 << 20;

    private static final Slice ZERO = Slice.of("0");

    private final LogPattern pattern;
    private final LineMatcher matcher;
    private final Spans spans;
    private final Decimal decimal = new Decimal();
    private final LogColumn requestColumn;
    private final LogColumn targetColumn;
    private final LogColumn uriColumn;
    private final LogColumn argsColumn;

    private byte[] bytes = Slice.EMPTY.bytes;
    private int start;
    private int end;
    /** Values that end before this position are known to need no decoding. */
    private int plainEnd;

    private @Nullable String error;
    private byte @Nullable [] request;

    public LogLine(LogPattern pattern) {
        this.pattern = pattern;
        matcher = new LineMatcher(pattern);
        spans = matcher.spans;
        requestColumn = LogColumn.of("request", pattern);
        targetColumn = LogColumn.of("request_uri", pattern);
        uriColumn = LogColumn.of("uri", pattern);
        argsColumn = LogColumn.of("args", pattern);
    }

    /** Reads text that is one line, whatever it holds. A null or blank one is bad. */
    public void read(@Nullable Slice text) {
        Slice line = text == null ? Slice.EMPTY : text;
        int from = Utf8.skipByteOrderMark(line.bytes, line.start, line.end);
        int to = line.end > from && line.bytes[line.end - 1] == '\n' ? line.end - 1 : line.end;
        if (!read(line.bytes, from, to, from)) {
            error = "expected a log line at byte 1, but it is " + (text == null ? "NULL" : "blank");
        }
    }

    /**
     * Reads the first line of {@code message[from..]} that is not blank.
     *
     * @return where the line after it starts, or -1 if there was none to read
     */
    public int readNext(byte[] message, int from) {
        for (int at = from; at < message.length; ) {
            int lineStart = Utf8.skipByteOrderMark(message, at, message.length);
            int special = Escapes.skipPlain(message, lineStart, message.length);
            int lineEnd = Bytes.indexOf(message, special, message.length, '\n');
            at = lineEnd + 1;
            if (read(message, lineStart, lineEnd, special)) {
                return at;
            }
        }
        return -1;
    }

    /** Returns false for a blank line. */
    private boolean read(byte[] source, int from, int to, int firstSpecial) {
        bytes = source;
        start = from;
        end = to;
        plainEnd = firstSpecial;
        request = null;
        error = null;
        while (end > from && source[end - 1] == '\r') {
            end--;
        }
        if (end - start > MAX_BYTES) {
            end = start + MAX_BYTES;
            error = "expected the end of the line at byte " + (MAX_BYTES + 1) + ": a line holds at most 1 MiB";
            return true;
        }
        int textEnd = Bytes.trimEnd(source, from, end);
        if (textEnd == from) {
            return false;
        }
        if (!matcher.matches(source, from, textEnd) && !matchesWithEmptyEnd(textEnd)) {
            error = expected(matcher.expected(), matcher.failedAt())
                    + LayoutHint.about(new Slice(source, from, textEnd));
        }
        return true;
    }

    /** White space at a line's end is noise, unless it is the separator before fields that are empty. */
    private boolean matchesWithEmptyEnd(int textEnd) {
        int to = end;
        while (to > textEnd && bytes[to - 1] == ' ') {
            to--;
        }
        return (to > textEnd && matcher.matches(bytes, start, to))
                || (to < end && matcher.matches(bytes, start, to + 1));
    }

    private String expected(String what, int at) {
        return "expected " + what + " at byte " + (at - start + 1);
    }

    public boolean isGood() {
        return error == null;
    }

    /** What was expected at which byte, counted from 1; null for a good line. It quotes nothing of the line. */
    public @Nullable String error() {
        return error;
    }

    public boolean hasTime() {
        return error == null && pattern.hasTime();
    }

    /** The logged instant, if {@link #hasTime()}. */
    public long epochMillis() {
        return matcher.millis();
    }

    /** Whether the column is NULL, or the line's own bytes from {@link #start} to {@link #end}, as it mostly is. */
    public boolean isInPlace(LogColumn column) {
        if (column.origin == LogColumn.Origin.FIELD) {
            return error == null && isPlain(column.slot);
        }
        return column.origin == LogColumn.Origin.REQUEST_PART && error == null && request() == bytes;
    }

    public int start(LogColumn column) {
        return spans.start(column.slot);
    }

    /** Negative for NULL. */
    public int end(LogColumn column) {
        return spans.end(column.slot);
    }

    public boolean isNull(LogColumn column) {
        boolean spanned = (column.origin == LogColumn.Origin.FIELD && error == null) || isInPlace(column);
        return spanned ? spans.isNull(column.slot) : text(column) == null;
    }

    /** The column as valid text. A bad line has only {@code raw_line} and {@code parse_error}. */
    public @Nullable Slice text(LogColumn column) {
        if (column.origin == LogColumn.Origin.RAW_LINE) {
            Slice line = new Slice(bytes, start, end);
            return end <= plainEnd ? line : Escapes.printable(line);
        }
        if (error != null) {
            return column.origin == LogColumn.Origin.PARSE_ERROR ? Slice.of(error) : null;
        }
        switch (column.origin) {
            case FIELD:
                return field(column.slot);
            case REQUEST_PART:
                return slice(request(), column.slot);
            case MARKED_FIELD:
                return markedField(column.slot);
            case URI_AND_ARGS:
                return partOfUriAndArgs(column.slot);
            default:
                return null;
        }
    }

    /**
     * The column as a number, valid until the next call: of a list, its last value that is not {@code -}. Text
     * that is no number makes the line bad.
     */
    public @Nullable Decimal number(LogColumn column) {
        boolean single = column.origin == LogColumn.Origin.FIELD
                && error == null
                && !spans.isNull(column.slot)
                && decimal.read(bytes, start(column), end(column));
        return single ? decimal : lastNumber(column);
    }

    private @Nullable Decimal lastNumber(LogColumn column) {
        Slice text = text(column);
        Slice last = text == null ? null : ValueList.lastValue(text);
        Slice value = last == null && column.countsBytes && error == null ? ZERO : last;
        if (value != null && !decimal.read(value.bytes, value.start, value.end)) {
            refuse(column, "a number");
        }
        return value == null || error != null ? null : decimal;
    }

    /** The column as a whole number of {@code bits} bits. Any other value makes the line bad. */
    public @Nullable Decimal integer(LogColumn column, int bits) {
        Decimal number = number(column);
        if (number == null || (number.isLong() && number.toLong() << -bits >> -bits == number.toLong())) {
            return number;
        }
        refuse(column, "a whole number of " + bits + " bits");
        return null;
    }

    /** Makes the line bad, because this column's value is not what its type holds. */
    public void refuse(LogColumn column, String expected) {
        error = expected(expected + " for " + column.name, start(column));
    }

    private @Nullable Slice slice(byte[] source, int slot) {
        return spans.isNull(slot) ? null : new Slice(source, spans.start(slot), spans.end(slot));
    }

    private @Nullable Slice field(int slot) {
        Slice value = slice(bytes, slot);
        return value == null || isPlain(slot)
                ? value
                : Escapes.printable(pattern.escaped ? Escapes.decode(value) : value);
    }

    private boolean isPlain(int slot) {
        int to = spans.end(slot);
        return to <= plainEnd || Escapes.skipPlain(bytes, spans.start(slot), to) == to;
    }

    private @Nullable Slice markedField(int slot) {
        Slice value = field(slot);
        Variable variable = pattern.fields[slot - RequestLine.PARTS].variable;
        if (value == null || value.isEmpty()) {
            return value;
        }
        if (variable.shape == Shape.USER) {
            boolean empty = value.length() == 2 && Field.EMPTY_USER.isAt(bytes, spans.start(slot), spans.end(slot));
            return empty ? null : value;
        }
        if (variable.places > 0) {
            return inSeconds(value, variable.places);
        }
        return value.bytes[value.start] == '?' ? value.slice(value.start + 1, value.end) : value;
    }

    /** Moves the decimal point of Apache's whole milliseconds or microseconds. */
    private static Slice inSeconds(Slice count, int places) {
        if (Bytes.skipDigits(count.bytes, count.start, count.end) < count.end) {
            return count;
        }
        int point = Math.max(count.start, count.end - places);
        SliceBuilder seconds = new SliceBuilder(count.length() + places + 2);
        seconds.append(point > count.start ? count.slice(count.start, point) : ZERO)
                .append('.');
        for (int digits = count.end - point; digits < places; digits++) {
            seconds.append('0');
        }
        return seconds.append(count.bytes, point, count.end).build();
    }

    /** Cuts the request on the first call for a line, and returns the bytes that its parts are in. */
    private byte[] request() {
        if (request != null) {
            return request;
        }
        Slice text = field(requestColumn.slot >= 0 ? requestColumn.slot : targetColumn.slot);
        if (text == null) {
            RequestLine.clear(spans);
        } else if (requestColumn.slot >= 0) {
            RequestLine.cut(text.bytes, text.start, text.end, spans);
        } else {
            RequestLine.cutTarget(text.bytes, text.start, text.end, spans);
        }
        request = text == null ? bytes : text.bytes;
        return request;
    }

    /** The server has decoded such a path, so a {@code ?} in it starts no query. */
    private @Nullable Slice partOfUriAndArgs(int part) {
        Slice path = text(uriColumn);
        Slice query = text(argsColumn);
        if (part == RequestLine.QUERY) {
            return query == null && path != null ? Slice.EMPTY : query;
        }
        if (part == RequestLine.PATH || path == null || query == null || query.isEmpty()) {
            return path;
        }
        return new SliceBuilder(path.length() + 1 + query.length())
                .append(path)
                .append('?')
                .append(query)
                .build();
    }
}
