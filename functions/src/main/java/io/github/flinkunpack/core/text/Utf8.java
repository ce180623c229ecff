package io.github.flinkunpack.core.text;

/** Tells well-formed UTF-8 from other bytes, by table 3-7 of the Unicode standard. */
public final class Utf8 {
    private static final int MARK_LENGTH = 3;
    private static final long BYTE_ORDER_MARK = Words.of("\uFEFF");

    // The table as a machine with these states. Each is the place of its next state in the entry for a byte, and 0 is
    // broken text.
    private static final int STATE_BITS = 6;

    private static final int BETWEEN = STATE_BITS;
    private static final int ONE_MORE = 2 * STATE_BITS;
    private static final int TWO_MORE = 3 * STATE_BITS;
    private static final int THREE_MORE = 4 * STATE_BITS;
    private static final int AFTER_E0 = 5 * STATE_BITS;
    private static final int AFTER_ED = 6 * STATE_BITS;
    private static final int AFTER_F0 = 7 * STATE_BITS;
    private static final int AFTER_F4 = 8 * STATE_BITS;
    private static final int STATE = (1 << STATE_BITS) - 1;

    private static final long[] ANY = machine(0, 0x7F);
    private static final long[] PRINTABLE = machine(' ', '~');

    private Utf8() {}

    private static long[] machine(int lowestAscii, int highestAscii) {
        // In a state, the bytes from one to another lead to the next state.
        int[][] steps = {
            {BETWEEN, lowestAscii, highestAscii, BETWEEN},
            {BETWEEN, 0xC2, 0xDF, ONE_MORE},
            {BETWEEN, 0xE0, 0xE0, AFTER_E0},
            {BETWEEN, 0xE1, 0xEC, TWO_MORE},
            {BETWEEN, 0xED, 0xED, AFTER_ED},
            {BETWEEN, 0xEE, 0xEF, TWO_MORE},
            {BETWEEN, 0xF0, 0xF0, AFTER_F0},
            {BETWEEN, 0xF1, 0xF3, THREE_MORE},
            {BETWEEN, 0xF4, 0xF4, AFTER_F4},
            {AFTER_E0, 0xA0, 0xBF, ONE_MORE},
            {AFTER_ED, 0x80, 0x9F, ONE_MORE},
            {AFTER_F0, 0x90, 0xBF, TWO_MORE},
            {AFTER_F4, 0x80, 0x8F, TWO_MORE},
            {THREE_MORE, 0x80, 0xBF, TWO_MORE},
            {TWO_MORE, 0x80, 0xBF, ONE_MORE},
            {ONE_MORE, 0x80, 0xBF, BETWEEN}
        };
        long[] entries = new long[256];
        for (int[] step : steps) {
            for (int b = step[1]; b <= step[2]; b++) {
                entries[b] |= (long) step[3] << step[0];
            }
        }
        return entries;
    }

    /** It takes one shift for a byte, and no branch that the mix of scripts could mislead. */
    private static boolean accepts(long[] machine, byte[] bytes, int from, int to) {
        long state = BETWEEN;
        for (int at = from; at < to; at++) {
            state = machine[bytes[at] & 0xFF] >>> (int) state;
        }
        return (state & STATE) == BETWEEN;
    }

    /** The length of the character that starts at {@code at}, or 0 if none does. */
    public static int characterLength(byte[] bytes, int at, int to) {
        int state = BETWEEN;
        int end = at;
        do {
            state = (int) (ANY[bytes[end++] & 0xFF] >>> state) & STATE;
        } while (state > BETWEEN && end < to);
        return state == BETWEEN ? end - at : 0;
    }

    public static boolean isValid(Slice text) {
        return accepts(ANY, text.bytes, Bytes.skip(text.bytes, text.start, text.end, 0, 0x7F), text.end);
    }

    /** Whether {@code bytes[from, to)} is valid, and has no control character of ASCII. */
    public static boolean isPrintable(byte[] bytes, int from, int to) {
        return accepts(PRINTABLE, bytes, from, to);
    }

    public static int skipByteOrderMark(byte[] bytes, int from, int to) {
        boolean marked =
                to - from >= MARK_LENGTH && (Words.at(bytes, from) & Words.firstBytes(MARK_LENGTH)) == BYTE_ORDER_MARK;
        return marked ? from + MARK_LENGTH : from;
    }
}
