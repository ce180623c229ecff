package io.github.flinkunpack.core.log.json;

import io.github.flinkunpack.core.text.Ascii;
import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.PlainText;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.text.SliceBuilder;
import io.github.flinkunpack.core.text.Utf8;

/** The escapes of JSON's strings. */
public final class JsonStrings {
    private static final String LETTERS = "\"\\/bfnrt";
    private static final String MEANINGS = "\"\\/\b\f\n\r\t";
    private static final int UNICODE_LENGTH = 6;

    private JsonStrings() {}

    /** The length of the escape or the character at {@code at}, or 0 if a JSON string cannot hold what is there. */
    static int characterLength(byte[] bytes, int at, int to) {
        if (bytes[at] != '\\') {
            return bytes[at] >= 0 && bytes[at] < ' ' ? 0 : Utf8.characterLength(bytes, at, to);
        }
        if (at + 1 < to && (bytes[at + 1] == '"' || LETTERS.indexOf(bytes[at + 1]) >= 0)) {
            return 2;
        }
        return unicode(bytes, at, to) >= 0 ? UNICODE_LENGTH : 0;
    }

    /** The UTF-16 unit of the escape at {@code at}, or a negative number. */
    private static int unicode(byte[] bytes, int at, int to) {
        return at + UNICODE_LENGTH <= to && bytes[at] == '\\' && bytes[at + 1] == 'u'
                ? Ascii.hexPair(bytes, at + 2, to) << Byte.SIZE | Ascii.hexPair(bytes, at + 4, to)
                : -1;
    }

    /** The text between a string's quotes, decoded. So is {@code \xHH}, which servers write into JSON templates. */
    public static Slice decode(Slice text) {
        byte[] bytes = text.bytes;
        int at = Bytes.indexOf(bytes, text.start, text.end, '\\');
        if (at == text.end) {
            return text;
        }
        SliceBuilder decoded = new SliceBuilder(text.length()).append(bytes, text.start, at);
        while (at < text.end) {
            int plain = appendEscape(decoded, bytes, at, text.end);
            at = Bytes.indexOf(bytes, plain, text.end, '\\');
            decoded.append(bytes, plain, at);
        }
        return decoded.build();
    }

    /** Returns where the escape ends. A backslash that starts none stands for itself. */
    private static int appendEscape(SliceBuilder decoded, byte[] bytes, int at, int to) {
        int escaped = at + 1 < to ? bytes[at + 1] : 0;
        int letter = escaped == '"' ? 0 : LETTERS.indexOf(escaped);
        if (letter >= 0) {
            decoded.append(MEANINGS.charAt(letter));
            return at + 2;
        }
        int unit = unicode(bytes, at, to);
        if (unit >= 0) {
            int low = unicode(bytes, at + UNICODE_LENGTH, to);
            boolean pair = low >= 0 && Character.isSurrogatePair((char) unit, (char) low);
            if (unit < 0x80) {
                decoded.append(unit);
            } else {
                // Half of a pair is no character, and becomes the one that Unicode has for such cases.
                int character = pair
                        ? Character.toCodePoint((char) unit, (char) low)
                        : Character.isSurrogate((char) unit) ? 0xFFFD : unit;
                decoded.append(Slice.of(Character.toString(character)));
            }
            return at + (pair ? 2 : 1) * UNICODE_LENGTH;
        }
        int hex = escaped == 'x' ? Ascii.hexPair(bytes, at + 2, to) : -1;
        decoded.append(hex >= 0 ? hex : '\\');
        return at + (hex >= 0 ? 4 : 1);
    }

    /** The decoded strings of an array, with a comma and a space between them, as HTTP joins a header's values. */
    public static Slice join(Slice array) {
        SliceBuilder joined = new SliceBuilder(array.length());
        int quote = Bytes.indexOf(array.bytes, array.start, array.end, '"');
        for (String gap = ""; quote < array.end; gap = ", ") {
            int end = PlainText.closingQuote(array.bytes, quote + 1, quote + 1, array.end);
            joined.append(gap).append(decode(array.slice(quote + 1, end)));
            quote = Bytes.indexOf(array.bytes, end + 1, array.end, '"');
        }
        return joined.build();
    }
}
