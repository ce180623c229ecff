package io.github.flinkunpack.core.text;

/** Searches in {@code bytes[from, to)}. A forward search that finds nothing returns {@code to}. */
public final class Bytes {
    private Bytes() {}

    /** It takes two words a step, so that the step in which it ends is easier to predict. */
    public static int indexOf(byte[] bytes, int from, int to, int value) {
        for (int at = from; at < to; at += 2 * Words.SIZE) {
            long marks = Words.firstEqualTo(Words.at(bytes, at), value);
            long nextMarks = Words.firstEqualTo(Words.at(bytes, at + Words.SIZE), value);
            if ((marks | nextMarks) != 0) {
                return Math.min(at + Words.first(marks, nextMarks), to);
            }
        }
        return to;
    }

    public static int indexOfEither(byte[] bytes, int from, int to, int one, int other) {
        for (int at = from; at < to; at += Words.SIZE) {
            long word = Words.at(bytes, at);
            long marks = Words.firstEqualTo(word, one) | Words.firstEqualTo(word, other);
            if (marks != 0) {
                return Math.min(at + Words.first(marks), to);
            }
        }
        return to;
    }

    /** The first CR or LF. */
    public static int indexOfLineBreak(byte[] bytes, int from, int to) {
        return indexOfEither(bytes, from, to, '\r', '\n');
    }

    /** The first {@code one} or {@code other} that directly follows a {@code lead} in the range. */
    public static int indexAfter(byte[] bytes, int from, int to, int lead, int one, int other) {
        for (int at = from + 1; at < to; at += Words.SIZE) {
            long word = Words.at(bytes, at);
            long led = Words.difference(Words.at(bytes, at - 1), lead);
            long marks = Words.firstZero(led | Words.difference(word, one))
                    | Words.firstZero(led | Words.difference(word, other));
            if (marks != 0) {
                return Math.min(at + Words.first(marks), to);
            }
        }
        return to;
    }

    /** The first byte that is not one of the ASCII bytes from {@code low} to {@code high}. */
    public static int skip(byte[] bytes, int from, int to, int low, int high) {
        // Most runs are short, and end in the first word.
        long first = Words.firstOutside(Words.at(bytes, from), low, high);
        if (first != 0) {
            return Math.min(from + Words.first(first), to);
        }
        for (int at = from + Words.SIZE; at < to; at += Words.SIZE) {
            long marks = Words.firstOutside(Words.at(bytes, at), low, high);
            if (marks != 0) {
                return Math.min(at + Words.first(marks), to);
            }
        }
        return to;
    }

    public static int skipDigits(byte[] bytes, int from, int to) {
        return skip(bytes, from, to, '0', '9');
    }

    /** The position after the last {@code value}, or {@code from} without one. */
    public static int afterLast(byte[] bytes, int from, int to, int value) {
        int at = to;
        while (at > from && bytes[at - 1] != value) {
            at--;
        }
        return at;
    }

    /** Like {@link #afterLast}, but a word a step: for a value that is far away, or at a distance that varies. */
    public static int afterLastByWords(byte[] bytes, int from, int to, int value) {
        for (int end = to; end > from; end -= Words.SIZE) {
            int at = Math.max(from, end - Words.SIZE);
            long marks = Words.equalTo(Words.at(bytes, at), value) & Words.firstBytes(end - at);
            if (marks != 0) {
                return at + Words.SIZE - Long.numberOfLeadingZeros(marks) / Byte.SIZE;
            }
        }
        return from;
    }

    /** The first white space or {@code stop}. */
    public static int indexOfSpaceOr(byte[] bytes, int from, int to, int stop) {
        for (int at = from; at < to; at += Words.SIZE) {
            long word = Words.at(bytes, at);
            for (long marks = Words.between(word, 0, ' ') | Words.equalTo(word, stop); marks != 0; marks &= marks - 1) {
                int found = at + Words.first(marks);
                if (found >= to || bytes[found] == stop || Ascii.isSpace(bytes[found])) {
                    return Math.min(found, to);
                }
            }
        }
        return to;
    }

    /** The first byte that is no white space. */
    public static int trimStart(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && Ascii.isSpace(bytes[at])) {
            at++;
        }
        return at;
    }

    /** The position after the last byte that is no white space. */
    public static int trimEnd(byte[] bytes, int from, int to) {
        // Setting up a loop costs more than its first step, and there is seldom anything to trim.
        if (to > from && bytes[to - 1] > ' ') {
            return to;
        }
        int at = to;
        while (at > from && Ascii.isSpace(bytes[at - 1])) {
            at--;
        }
        return at;
    }
}
