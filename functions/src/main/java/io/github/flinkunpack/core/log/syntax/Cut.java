package io.github.flinkunpack.core.log.syntax;

import io.github.flinkunpack.core.log.json.JsonObject;
import io.github.flinkunpack.core.log.json.JsonStrings;
import io.github.flinkunpack.core.log.value.Printable;
import io.github.flinkunpack.core.log.value.Span;
import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.text.Words;
import org.jspecify.annotations.Nullable;

/** One line, and what has been found in it: the values of the syntax that fits, or where the nearest miss failed. */
public final class Cut {
    private static final long[] NO_SPANS = {};

    public final byte[] bytes;
    public final int start;

    /** The line's end without white space. */
    public final int end;

    /** The end with the white space, which may separate values that are empty. */
    final int spaceEnd;

    long[] spans = NO_SPANS;
    Escaping escaping = Escaping.NONE;

    /** Where the fields start that the pattern does not name. It is {@link #end} if there are none. */
    int rest;

    /** Whether all bytes up to {@link #end} were seen to be plain text. */
    boolean plain;

    /** Whether the same holds for every byte, with the fixed text and up to the very end. */
    boolean wholePlain;

    private @Nullable JsonObject json;
    private String expected = "a log line";
    private int failedAt;
    private int reach = -1;
    private boolean inDoubt;

    public Cut(Slice line) {
        bytes = line.bytes;
        start = line.start;
        spaceEnd = line.end;
        end = Bytes.trimEnd(bytes, start, spaceEnd);
        failedAt = start;
    }

    /** Starts the attempt of a syntax. */
    void begin(int slots, Escaping syntaxEscaping) {
        if (spans.length < slots) {
            spans = new long[slots];
        }
        escaping = syntaxEscaping;
        rest = end;
        plain = false;
        wholePlain = false;
    }

    /** The value in a slot, as valid text. It is null if it is absent. */
    public @Nullable Slice value(int slot) {
        long span = spans[slot];
        return Span.isPlain(span) ? new Slice(bytes, Span.start(span), Span.end(span)) : decoded(span);
    }

    private @Nullable Slice decoded(long span) {
        if (span == Span.NONE || span == Span.DASH) {
            return null;
        }
        Slice value = new Slice(bytes, Span.start(span), Span.end(span));
        if ((span & Span.JSON) == 0) {
            return Printable.of(escaping.decode(value));
        }
        Slice text = (span & Span.ENCODED) == 0 ? value : JsonStrings.join(value);
        return text.isEmpty() || text.is('-') ? null : Printable.of(text);
    }

    public long span(int slot) {
        return spans[slot];
    }

    /** The value if it is one to eight digits, as nearly all numbers are, and otherwise -1. */
    public long smallNumber(long span) {
        int length = Span.end(span) - Span.start(span);
        if (!Span.isPlain(span) || length == 0) {
            return -1;
        }
        long word = Words.at(bytes, Span.start(span));
        return Words.leadingDigits(word) >= length ? Words.digitsValue(word, length) : -1;
    }

    public boolean has(int slot) {
        return spans[slot] != Span.NONE && spans[slot] != Span.DASH;
    }

    public boolean isDash(int slot) {
        return spans[slot] == Span.DASH;
    }

    /** Where a slot's value starts, for a message. */
    public int positionOf(int slot) {
        return has(slot) ? Span.start(spans[slot]) : start;
    }

    /** Whether the whole text is known to be printable ASCII. */
    public boolean isPrintable() {
        return wholePlain;
    }

    public boolean hasFurtherFields() {
        return rest < end;
    }

    /** Whether the text is several lines after all. What has been seen to be plain text or JSON is not searched again. */
    public boolean hasLineFeed() {
        boolean seen = plain || (json != null && json.expected() == null && !json.hasLineFeed() && bytes[start] == '{');
        return Bytes.indexOf(bytes, seen ? end : start, spaceEnd, '\n') < spaceEnd;
    }

    /** The line as JSON, which is read once for all layouts and the envelope. It is null if the line is no object. */
    public @Nullable JsonObject json() {
        if (json == null) {
            json = readJson(true);
        }
        return json == null || json.expected() != null ? null : json;
    }

    @Nullable
    JsonObject readJson(boolean strict) {
        int brace = Bytes.trimStart(bytes, start, end);
        if (brace == end || bytes[brace] != '{') {
            return null;
        }
        JsonObject object = new JsonObject(bytes, brace, end, strict);
        String fault = object.expected();
        if (fault != null) {
            fail(fault, object.failedAt());
        }
        return object;
    }

    /** Notes a failure, unless an earlier attempt came further. It returns false, for the caller to pass on. */
    public boolean fail(String what, int at) {
        if (at > reach) {
            expected = what;
            failedAt = at;
            reach = at;
        }
        return false;
    }

    /** Notes the fault of a line that fits otherwise, which says more than that of any attempt that broke off. */
    public boolean refuse(String what, int at) {
        if (reach <= spaceEnd) {
            expected = what;
            failedAt = at;
            reach = spaceEnd + 1;
        }
        return false;
    }

    /** Notes that a syntax fits in two ways. */
    void doubt(String what, int at) {
        inDoubt = true;
        refuse(what, at);
    }

    /** Whether a syntax fits in two ways, in which case a less particular one must not settle the matter. */
    public boolean isInDoubt() {
        return inDoubt;
    }

    /** The nearest miss, in the pattern's words only. */
    public String failure() {
        return expectedAt(expected, failedAt - start);
    }

    public static String expectedAt(String what, int offset) {
        return "expected " + what + " at byte " + (offset + 1);
    }
}
