package io.github.flinkunpack.core.text;

/**
 * Has the processor fetch a text before it is parsed. A record is seldom in this core's cache, and a parser would wait for
 * one cache line after another. Reading a byte of each has them all fetched at once.
 */
public final class ReadAhead {
    private static final int CACHE_LINE = 64;
    private static final int MOST_BYTES = 32 * CACHE_LINE;

    /** It is written so that the compiler keeps the reads. */
    @SuppressWarnings("UnusedVariable")
    private int sum;

    public void fetch(byte[] bytes, int from, int to) {
        int read = 0;
        for (int at = from + Math.min(to - from - 1, MOST_BYTES); at >= from; at -= CACHE_LINE) {
            read += bytes[at];
        }
        sum = read;
    }
}
