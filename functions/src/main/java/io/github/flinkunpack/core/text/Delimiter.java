package io.github.flinkunpack.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/** Literal, non-empty text to cut at, found in linear time whatever it repeats. */
public final class Delimiter {
    private static final String REGEX_SYMBOLS = "|.*+?^$()[]{}";

    private final byte[] text;
    private final byte first;
    /** Knuth-Morris-Pratt: how much is still matched when the byte after {@code text[0..i]} differs. */
    private final int[] fallback;

    private Delimiter(byte[] text) {
        this.text = text;
        this.first = text[0];
        this.fallback = new int[text.length];
        for (int i = 1; i < text.length; i++) {
            fallback[i] = advance(fallback[i - 1], text[i]);
        }
    }

    public static Delimiter of(String text) {
        return of(Slice.of(text));
    }

    /** @throws IllegalArgumentException if the text is empty or only a regex escape */
    public static Delimiter of(Slice text) {
        if (text.isEmpty()) {
            throw new IllegalArgumentException("'' is empty; a delimiter is literal text of one or more characters");
        }
        if (text.bytes[text.start] == '\\') {
            refuseRegexEscape(text.toString());
        }
        return new Delimiter(text.toBytes());
    }

    private static void refuseRegexEscape(String text) {
        String meant = unescaped(text.replace("\\\\", "\\"));
        if (meant != null) {
            throw new IllegalArgumentException(
                    "'" + text + "' is a regex escape, but delimiters are literal text; write " + meant
                            + (meant.startsWith("U&") ? " instead (outside SQL, the character itself)" : " instead"));
        }
    }

    /** What to write in SQL for text that consists of regex escapes, or null for other text. */
    private static @Nullable String unescaped(String text) {
        if (text.equals("\\s") || text.equals("\\s+")) {
            return "' '";
        }
        StringBuilder meant = new StringBuilder();
        for (int at = 0; at < text.length(); at += 2) {
            char escaped = text.charAt(at) == '\\' && at + 1 < text.length() ? text.charAt(at + 1) : 0;
            int control = "tnr".indexOf(escaped);
            if (control >= 0) {
                meant.append("\\000").append("9AD".charAt(control));
            } else if (REGEX_SYMBOLS.indexOf(escaped) >= 0) {
                meant.append(escaped);
            } else {
                return null;
            }
        }
        return (meant.indexOf("\\") >= 0 ? "U&'" : "'") + meant + "'";
    }

    public int length() {
        return text.length;
    }

    public byte firstByte() {
        return first;
    }

    public Slice text() {
        return Slice.of(text);
    }

    /** Where the delimiter first stands whole in {@code bytes[from, to)}, or {@code to}. */
    public int indexIn(byte[] bytes, int from, int to) {
        int candidate = Bytes.indexOf(bytes, from, to, first);
        return text.length == 1 ? candidate : indexOfLong(bytes, candidate, to);
    }

    public boolean occursIn(Slice other) {
        return indexIn(other.bytes, other.start, other.end) < other.end;
    }

    private int indexOfLong(byte[] bytes, int from, int to) {
        int matched = 0;
        int at = from;
        while (at < to) {
            matched = advance(matched, bytes[at++]);
            if (matched == text.length) {
                return at - matched;
            }
            if (matched == 0) {
                at = Bytes.indexOf(bytes, at, to, first);
            }
        }
        return to;
    }

    private int advance(int matched, byte next) {
        int length = matched;
        while (length > 0 && text[length] != next) {
            length = fallback[length - 1];
        }
        return text[length] == next ? length + 1 : 0;
    }

    @Override
    public String toString() {
        return new String(text, UTF_8);
    }
}
