package io.github.flinkunpack.core.log.json;

import io.github.flinkunpack.core.log.value.Span;
import io.github.flinkunpack.core.text.Ascii;
import io.github.flinkunpack.core.text.KeyIndex;
import io.github.flinkunpack.core.text.PlainRuns;
import io.github.flinkunpack.core.text.Slice;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The members of one JSON object, and of the objects in it, as positions in its bytes. One pass checks the whole
 * text, and nothing is decoded until it is asked for.
 *
 * <p>Members are numbered in the order of the text. The members of a nested object follow the member that holds it.
 */
public final class JsonObject {
    public static final int MAX_DEPTH = 64;

    /** What a member's value is. */
    public enum Kind {
        STRING,
        /** A number, {@code true} or {@code false}. */
        BARE,
        NULL,
        OBJECT,
        ARRAY
    }

    // Each member has three notes: the spans of its key and its value, and the member that is next.
    private static final int KEY = 0;
    private static final int VALUE = 1;
    private static final int NEXT = 2;
    private static final int NOTES = 3;

    private static final int USUAL_MEMBER_LENGTH = 32;

    public final byte[] bytes;

    private final int to;
    private final PlainRuns runs;
    private final boolean strict;
    private long[] notes;
    private int size;

    private boolean hasLineFeed;
    private @Nullable String expected;
    private int failedAt;

    /**
     * Reads {@code bytes[from, to)}, which starts with a brace.
     *
     * @param strict false for what a server writes into a JSON template, where a bare value may be missing, a dash or
     *     a list, and a string may have other escapes and any bytes
     */
    public JsonObject(byte[] bytes, int from, int to, boolean strict) {
        this.bytes = bytes;
        this.to = to;
        this.runs = new PlainRuns(bytes, from, to);
        this.strict = strict;
        this.notes = new long[NOTES * (2 + Math.min(to - from, 2048) / USUAL_MEMBER_LENGTH)];
        int end = object(from, 1);
        if (end >= 0 && skipSpace(end) < to) {
            fail("the end of the JSON", end);
        }
    }

    /** What should have stood at {@link #failedAt}. It is null if the text is a JSON object. */
    public @Nullable String expected() {
        return expected;
    }

    public int failedAt() {
        return failedAt;
    }

    /** Whether there is a line feed between the object's tokens. Strict JSON can have none elsewhere. */
    public boolean hasLineFeed() {
        return hasLineFeed;
    }

    /** The number after that of the last member. */
    public int size() {
        return size;
    }

    /** The member that follows this one and all that it holds. */
    public int next(int member) {
        return (int) notes[member * NOTES + NEXT];
    }

    public Slice key(int member) {
        long key = notes[member * NOTES + KEY];
        Slice text = new Slice(bytes, Span.start(key), Span.end(key));
        return Span.isPlain(key) ? text : JsonStrings.decode(text);
    }

    /** The place that the member's key has in the index, or -1. */
    public int keyIn(KeyIndex keys, int member) {
        long key = notes[member * NOTES + KEY];
        return Span.isPlain(key) ? keys.placeOf(bytes, Span.start(key), Span.end(key)) : keys.placeOf(key(member));
    }

    /** Where the member's value is. That of a string leaves the quotes out, and says whether the text is plain. */
    public long value(int member) {
        return notes[member * NOTES + VALUE];
    }

    public Kind kind(int member) {
        int start = Span.start(value(member));
        if (bytes[start - 1] == '"') {
            return Kind.STRING;
        }
        if (bytes[start] == '{' || bytes[start] == '[') {
            return bytes[start] == '{' ? Kind.OBJECT : Kind.ARRAY;
        }
        return BareValues.isNull(bytes, start, Span.end(value(member))) ? Kind.NULL : Kind.BARE;
    }

    /** The member's value as it is written, without the quotes of a string. */
    public Slice text(int member) {
        return new Slice(bytes, Span.start(value(member)), Span.end(value(member)));
    }

    // Each of the following methods reads what starts at a position. Most return where it ends, or -1.

    private int object(int brace, int depth) {
        int at = skipSpace(brace + 1);
        if (is(at, '}')) {
            return at + 1;
        }
        while (true) {
            if (!is(at, '"')) {
                return fail("the name of a JSON member", at);
            }
            long key = string(at);
            if (key == Span.NONE) {
                return -1;
            }
            int colon = skipSpace(Span.end(key) + 1);
            if (!is(colon, ':')) {
                return fail("':' in the JSON", colon);
            }
            int place = size++ * NOTES;
            if (place == notes.length) {
                notes = Arrays.copyOf(notes, 2 * place);
            }
            int start = skipSpace(colon + 1);
            boolean quoted = is(start, '"');
            long value = quoted ? string(start) : unquoted(start, depth);
            if (value == Span.NONE) {
                return -1;
            }
            notes[place + NEXT] = size;
            notes[place + VALUE] = value;
            notes[place + KEY] = key;
            at = skipSpace(Span.end(value) + (quoted ? 1 : 0));
            if (!is(at, ',')) {
                return is(at, '}') ? at + 1 : fail("',' or '}' in the JSON", at);
            }
            at = skipSpace(at + 1);
        }
    }

    /** The span of a value that is no string, or {@link Span#NONE}. */
    private long unquoted(int start, int depth) {
        int end = unquotedEnd(start, depth);
        return end < 0 ? Span.NONE : Span.of(start, end);
    }

    private int unquotedEnd(int start, int depth) {
        boolean object = is(start, '{');
        if (!object && !is(start, '[')) {
            int end = strict ? BareValues.end(bytes, start, to) : BareValues.looseEnd(bytes, start, to);
            return end < 0 ? fail("a JSON value", start) : end;
        }
        if (depth == MAX_DEPTH) {
            return fail("JSON that nests at most " + MAX_DEPTH + " deep", start);
        }
        return object ? object(start, depth + 1) : array(start, depth + 1);
    }

    private int array(int bracket, int depth) {
        int at = skipSpace(bracket + 1);
        if (is(at, ']')) {
            return at + 1;
        }
        while (true) {
            at = is(at, '"') ? stringEnd(at + 1) : unquotedEnd(at, depth);
            if (at < 0) {
                return -1;
            }
            at = skipSpace(at);
            if (!is(at, ',')) {
                return is(at, ']') ? at + 1 : fail("',' or ']' in the JSON", at);
            }
            at = skipSpace(at + 1);
        }
    }

    /** The span between the quotes, or {@link Span#NONE}. */
    private long string(int quote) {
        int at = runs.end(quote + 1);
        if (is(at, '"')) {
            return Span.of(quote + 1, at);
        }
        int end = stringEnd(at);
        return end < 0 ? Span.NONE : Span.of(quote + 1, end - 1) | Span.ENCODED;
    }

    private int stringEnd(int from) {
        int at = runs.end(from);
        while (at < to && bytes[at] != '"') {
            int length = strict ? JsonStrings.characterLength(bytes, at, to) : bytes[at] == '\\' && at + 1 < to ? 2 : 1;
            if (length == 0) {
                return fail(bytes[at] < 0 ? "UTF-8 in the JSON" : "a JSON escape", at);
            }
            at = runs.end(at + length);
        }
        return at < to ? at + 1 : fail("the end of a JSON string", to);
    }

    private boolean is(int at, char ascii) {
        return at < to && bytes[at] == ascii;
    }

    private int skipSpace(int from) {
        return from < to && bytes[from] > ' ' ? from : skipSomeSpace(from);
    }

    private int skipSomeSpace(int from) {
        int at = from;
        for (; at < to && Ascii.isSpace(bytes[at]); at++) {
            hasLineFeed |= bytes[at] == '\n';
        }
        return at;
    }

    private int fail(String what, int at) {
        expected = what;
        failedAt = at;
        return -1;
    }
}
