package io.github.flinkunpack.core.text;

/**
 * Knows for a whole text where each run of {@link PlainText} in quotes ends. It looks at every byte once, with no branch,
 * and keeps a bit for each. For text with many short strings, as JSON is, that is faster than a search for each.
 */
public final class PlainRuns {
    /** How many bits a word that is read at any bit's byte is sure to have. */
    private static final int STEP = Long.SIZE - Byte.SIZE;

    private final byte[] ends;
    private final int from;

    public PlainRuns(byte[] bytes, int from, int to) {
        int words = (to - from) / Words.SIZE;
        int rest = (to - from) % Words.SIZE;
        byte[] bits = new byte[words + Words.SIZE];
        for (int word = 0; word < words; word++) {
            bits[word] = (byte) Words.asBits(PlainText.specialInQuotes(Words.inside(bytes, from + word * Words.SIZE)));
        }
        bits[words] = (byte) (Words.asBits(PlainText.specialInQuotes(Words.nearEnd(bytes, to - rest))) | -1 << rest);
        this.ends = bits;
        this.from = from;
    }

    /**
     * The first byte from {@code start} on that is not plain or is a double quote, or the text's end. It may also be a
     * plain byte that follows such a byte.
     */
    public int end(int start) {
        int at = start;
        long bits = bitsAt(at);
        while (bits == 0) {
            at += STEP;
            bits = bitsAt(at);
        }
        return at + Long.numberOfTrailingZeros(bits);
    }

    private long bitsAt(int at) {
        return Words.inside(ends, (at - from) >>> 3) >>> ((at - from) & 7);
    }
}
