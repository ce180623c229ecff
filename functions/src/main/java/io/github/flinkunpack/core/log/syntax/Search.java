package io.github.flinkunpack.core.log.syntax;

import io.github.flinkunpack.core.log.value.Span;
import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Literal;
import io.github.flinkunpack.core.text.Words;
import java.util.Arrays;

/**
 * Counts the ways in which a {@link Positional} syntax reads a text, as far as two, and leaves the first in the cut.
 * Most fields can end in one place only. At an open one, the search tries each end in turn.
 */
final class Search {
    private static final String IN_DOUBT = "a line that can be cut in only one way, but a value may hold its separator";

    // A search that has gone over the text this often gives up, which keeps its time linear.
    private static final int MOST_PASSES = 16;
    private static final int FREE_STEPS = 1 << 16;

    private final Positional syntax;
    private final Cut line;
    private final int start;
    private final int to;
    private final int spaceEnd;
    private final boolean padded;

    private int readings;
    private int reach;
    private long steps;

    /** The separator that was counted last, and whether the text has more of it than the pattern. */
    private byte counted;

    private boolean hasSpare;

    Search(Positional syntax, Cut line, int start, int to, int spaceEnd, boolean padded) {
        this.syntax = syntax;
        this.line = line;
        this.start = start;
        this.to = to;
        this.spaceEnd = spaceEnd;
        this.padded = padded;
    }

    Search from(int field, int at) {
        walk(field, at, Field.NO_FIT, 0);
        return this;
    }

    /** Goes on where the {@link Shortcut} has ended. */
    Search resume(int field) {
        walk(field, line.rest, Field.NO_FIT, line.plain ? 0 : Span.ENCODED);
        return this;
    }

    boolean fits() {
        return readings == 1;
    }

    boolean isAmbiguous() {
        return readings > 1;
    }

    /** The furthest position that any attempt came to. */
    int reach() {
        return reach;
    }

    /**
     * Reads the fields from {@code first} on, and returns how far it came.
     *
     * @param chosen the span of the first field if it is given, else {@link Field#NO_FIT}
     * @param flags those of the spans before the first field
     */
    private int walk(int first, int from, long chosen, long flags) {
        byte[] bytes = line.bytes;
        Field[] fields = syntax.fields;
        long seen = flags;

        int at = from;
        for (int index = first; index < fields.length; index++) {
            Field field = fields[index];
            long span = chosen;
            boolean dash = field.isDashAt(bytes, at, to);
            if (dash) {
                span = Span.of(at, at + 1);
            } else if (index > first || chosen == Field.NO_FIT) {
                // Past the text's end there is only white space, and so only empty values.
                span = field.read(bytes, at, Math.max(at, to));
                if (span == Field.NO_FIT) {
                    return fail(field.expectedValue, at, at);
                }
                if (field.isOpen && field.mayGoOn(bytes, span, to)) {
                    return tryEachEnd(index, span, seen);
                }
            }
            int end = Span.end(span);
            int next = padded
                    ? paddedEnd(field.after, at, end)
                    : field.after.isAt(bytes, end, spaceEnd) ? end + field.after.length() : -1;
            boolean endsEarly = field.earlyEnd >= 0
                    && end + field.earlyEnd == to
                    && field.after.commonLength(bytes, end, to) == field.earlyEnd;
            if (next < 0 && !endsEarly) {
                return fail(field.expectedText, end, end);
            }
            if (field.isChecked && !dash && !field.holds(bytes, at, end)) {
                return fail(field.expectedValue, at, end);
            }
            seen |= span;
            if (readings == 0) {
                line.spans[syntax.firstSlot + index] = syntax.escaping.keep(field.shape, bytes, field.inner(span));
            }
            if (endsEarly) {
                return found(index + 1, to, seen);
            }
            at = next;
            if (readings == 0 && !padded) {
                index = syntax.shortcut.cut(line, index + 1, at, to) - 1;
                at = line.rest;
            }
        }
        return at >= to || syntax.areFurtherFields(bytes, at, to)
                ? found(fields.length, at, seen)
                : fail("the end of the line", at, at);
    }

    private int tryEachEnd(int index, long shortest, long flags) {
        Field field = syntax.fields[index];
        int from = Span.start(shortest);
        long span = shortest;
        int furthest = from;
        while (span != Field.NO_FIT && readings < 2) {
            int came = walk(index, from, span, flags);
            furthest = Math.max(furthest, came);
            steps += 1 + came - (field.isChecked ? from : Span.end(span));
            if (steps > FREE_STEPS + (long) MOST_PASSES * (to - start)) {
                readings = 2;
            }
            if (!field.mayGoOn(line.bytes, span, to) || isSettled(field)) {
                break;
            }
            long longer = field.readOn(line.bytes, span, to);
            int longerEnd = longer == Field.NO_FIT ? to : Span.end(longer);
            steps += longerEnd - Span.end(span);
            // A value that the following text does not end is no attempt, and must not give the line's message.
            boolean followed =
                    field.hasOwnQuotes || (longerEnd < spaceEnd && line.bytes[longerEnd] == field.after.byteAt(0));
            span = followed && hasSpare(field.hasOwnQuotes ? (byte) '"' : field.after.byteAt(0))
                    ? longer
                    : Field.NO_FIT;
        }
        if (readings > 1) {
            line.doubt(IN_DOUBT, from);
        }
        return furthest;
    }

    /** Further fields in quotes could always be taken for the end of an earlier value, and are not counted as that. */
    private boolean isSettled(Field field) {
        return readings > 0 && syntax.furtherFieldsAfter != 0 && (field.hasOwnQuotes || field.after.byteAt(0) == '"');
    }

    /** A text that has no more separators than the pattern has none inside a value. */
    private boolean hasSpare(byte separator) {
        if (separator != counted) {
            counted = separator;
            steps += (to - start) / Words.SIZE;
            hasSpare = count(line.bytes, start, spaceEnd, separator) > syntax.fixedCount(separator);
        }
        return hasSpare;
    }

    static int count(byte[] bytes, int from, int to, byte value) {
        int count = 0;
        for (int at = from; at < to; at += Words.SIZE) {
            count += Long.bitCount(Words.equalTo(Words.at(bytes, at), value) & Words.firstBytes(to - at));
        }
        return count;
    }

    /** Where fixed text ends when each of its spaces takes all spaces that follow, or -1. No value ends in padding. */
    private int paddedEnd(Literal text, int valueStart, int valueEnd) {
        byte[] bytes = line.bytes;
        if (text.length() > 0 && text.byteAt(0) == ' ' && valueEnd > valueStart && bytes[valueEnd - 1] == ' ') {
            return -1;
        }
        int at = valueEnd;
        for (int i = 0; i < text.length(); i++) {
            if (at >= spaceEnd || bytes[at++] != text.byteAt(i)) {
                return -1;
            }
            if (text.byteAt(i) == ' ' && (i + 1 == text.length() || text.byteAt(i + 1) != ' ')) {
                int spaces = at;
                at = Math.max(at, Bytes.skip(bytes, at, to, ' ', ' '));
                steps += at - spaces;
            }
        }
        return at;
    }

    private int found(int fields, int rest, long flags) {
        if (readings++ == 0) {
            if (fields < syntax.fields.length) {
                Arrays.fill(line.spans, syntax.firstSlot + fields, syntax.firstSlot + syntax.fields.length, Span.NONE);
            }
            line.rest = Math.min(rest, to);
            line.plain = Span.isPlain(flags);
        }
        reach = to;
        return to;
    }

    private int fail(String expected, int at, int came) {
        line.fail(expected, at);
        reach = Math.max(reach, came);
        return came;
    }
}
