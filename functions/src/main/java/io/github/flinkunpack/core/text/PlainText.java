package io.github.flinkunpack.core.text;

/**
 * Searches that pass over plain text, which is printable ASCII without a backslash. A value that is plain needs no
 * decoding and no check of its UTF-8, so one search both finds its end and tells that its bytes can be used as they are.
 */
public final class PlainText {
    private PlainText() {}

    public static boolean isPlain(int b) {
        return b >= ' ' && b <= '~' && b != '\\';
    }

    /** The first byte that is not plain, is a double quote, or is one of these two. */
    public static int skip(byte[] bytes, int from, int to, int one, int other) {
        for (int at = from; at < to; at += Words.SIZE) {
            long word = Words.at(bytes, at);
            long marks = specialInQuotes(word) | Words.firstEqualTo(word, one) | Words.firstEqualTo(word, other);
            if (marks != 0) {
                return Math.min(at + Words.first(marks), to);
            }
        }
        return to;
    }

    /** The first byte that is not plain or is a double quote. Most of a line passes here, up to the array's very end. */
    public static int skipInQuotes(byte[] bytes, int from, int to) {
        int at = from;
        for (int last = to - 2 * Words.SIZE; at <= last; at += 2 * Words.SIZE) {
            long marks = specialInQuotes(Words.inside(bytes, at));
            long nextMarks = specialInQuotes(Words.inside(bytes, at + Words.SIZE));
            if ((marks | nextMarks) != 0) {
                return at + Words.first(marks, nextMarks);
            }
        }
        long marks = specialInQuotes(Words.nearEnd(bytes, at));
        return Math.min(at + Words.first(marks, specialInQuotes(Words.nearEnd(bytes, at + Words.SIZE))), to);
    }

    static long specialInQuotes(long word) {
        return Words.firstUnprintableQuoteOr(word, '\\');
    }

    /** The first double quote from {@code from} on that no backslash escapes, in a value that starts at {@code start}. */
    public static int closingQuote(byte[] bytes, int start, int from, int to) {
        int at = Bytes.indexOf(bytes, from, to, '"');
        while (at < to && isEscaped(bytes, start, at)) {
            at = Bytes.indexOf(bytes, at + 1, to, '"');
        }
        return at;
    }

    public static boolean isEscaped(byte[] bytes, int start, int quote) {
        int at = quote;
        while (at > start && bytes[at - 1] == '\\') {
            at--;
        }
        return (quote - at) % 2 == 1;
    }
}
