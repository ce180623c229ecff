package io.github.flinkunpack.core.log.value;

/** Where a value starts and ends, and what must be done to its bytes, in one long. */
public final class Span {
    /** A value that the line does not have. */
    public static final long NONE = -1;

    /** A value that the line has as a dash, or as -1. */
    public static final long DASH = -2;

    /** Says that the bytes may hold escapes, control bytes or broken UTF-8. */
    public static final long ENCODED = 1L << 63;

    /** Says that the bytes are a JSON array or object. With {@link #ENCODED}, they are an array of strings to join. */
    public static final long JSON = 1L << 31;

    private Span() {}

    public static long of(int start, int end) {
        return (long) start << Integer.SIZE | end;
    }

    public static int start(long span) {
        return (int) (span >> Integer.SIZE) & Integer.MAX_VALUE;
    }

    public static int end(long span) {
        return (int) span & Integer.MAX_VALUE;
    }

    public static boolean isPlain(long span) {
        return (span & (ENCODED | JSON)) == 0;
    }
}
