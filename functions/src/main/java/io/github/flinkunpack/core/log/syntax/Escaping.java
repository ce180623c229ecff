package io.github.flinkunpack.core.log.syntax;

import io.github.flinkunpack.core.log.json.JsonStrings;
import io.github.flinkunpack.core.log.value.HexEscapes;
import io.github.flinkunpack.core.log.value.Shape;
import io.github.flinkunpack.core.log.value.Span;
import io.github.flinkunpack.core.text.Ascii;
import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.text.SliceBuilder;

/** How a server writes the bytes that would break its line, and how it writes a value that is absent. */
public enum Escaping {
    /** That of nginx and Apache: {@code \"}, {@code \\} and {@code \xHH}. */
    DEFAULT,
    JSON,
    NONE,
    /** {@code #22}. */
    HAPROXY,
    /** Only a value in quotes has escapes, and its syntax says which one that is. */
    W3C,
    /** CloudFront encodes a percent sign once more. */
    CLOUDFRONT;

    /** Whether a quote in a value is written after a backslash or not at all, so that a bare one ends the value. */
    boolean escapesQuotes() {
        return this == DEFAULT || this == JSON;
    }

    /** Whether a value that is absent may be written as nothing. Otherwise it is a dash. */
    boolean writesAbsentAsEmpty() {
        return this != DEFAULT;
    }

    /** The span to keep for a value that was found: the one given, or one of those for an absent value. */
    long keep(Shape shape, byte[] line, long span) {
        int start = Span.start(span);
        int end = Span.end(span);
        if (end - start > 2) {
            return this == HAPROXY ? span | Span.ENCODED : span;
        }
        if ((end - start == 1 && line[start] == '-') || shape.isMinusOne(line, start, end)) {
            return Span.DASH;
        }
        boolean absent = end == start
                ? writesAbsentAsEmpty()
                : shape == Shape.USER && line[start] == '"' && line[end - 1] == '"';
        return absent ? Span.NONE : span;
    }

    Slice decode(Slice value) {
        switch (this) {
            case DEFAULT:
                return decodeBackslashes(value);
            case JSON:
                return JsonStrings.decode(value);
            case HAPROXY:
                return HexEscapes.decode(value, '#');
            case W3C:
                return Separated.unquote(value);
            case CLOUDFRONT:
                return HexEscapes.decodeMarks(value, '%');
            default:
                return value;
        }
    }

    /** A backslash that starts none of the three escapes stays. */
    private static Slice decodeBackslashes(Slice value) {
        byte[] bytes = value.bytes;
        int at = Bytes.indexOf(bytes, value.start, value.end, '\\');
        if (at == value.end) {
            return value;
        }
        SliceBuilder decoded = new SliceBuilder(value.length()).append(bytes, value.start, at);
        while (at < value.end) {
            int escaped = at + 1 < value.end ? bytes[at + 1] : 0;
            int hex = escaped == 'x' ? Ascii.hexPair(bytes, at + 2, value.end) : -1;
            boolean pair = escaped == '"' || escaped == '\\';
            decoded.append(hex >= 0 ? hex : pair ? escaped : '\\');
            int plain = at + (hex >= 0 ? 4 : pair ? 2 : 1);
            at = plain < value.end && bytes[plain] == '\\' ? plain : Bytes.indexOf(bytes, plain, value.end, '\\');
            decoded.append(bytes, plain, at);
        }
        return decoded.build();
    }
}
