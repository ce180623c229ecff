package io.github.flinkunpack.core.text;

/** Classes of single bytes. */
public final class Ascii {
    private static final byte[] HEX_VALUES = new byte[256];

    static {
        for (int b = 0; b < HEX_VALUES.length; b++) {
            HEX_VALUES[b] = (byte) Character.digit(b, 16);
        }
    }

    private Ascii() {}

    public static boolean isDigit(int b) {
        return (char) (b - '0') <= 9;
    }

    public static boolean isUpper(int b) {
        return b >= 'A' && b <= 'Z';
    }

    public static boolean isLetter(int b) {
        return isUpper(b & ~0x20);
    }

    /** A space, a tab or a line end. */
    public static boolean isSpace(int b) {
        return b <= ' ' && (b == ' ' || b == '\t' || b == '\r' || b == '\n');
    }

    public static boolean isControl(int b) {
        return (b >= 0 && b < ' ') || b == 0x7F;
    }

    public static int toLower(int b) {
        return isUpper(b) ? b | 0x20 : b;
    }

    /** The value of a hex digit, or -1. */
    public static int hexValue(int b) {
        return HEX_VALUES[b & 0xFF];
    }

    /** The byte that two hex digits at {@code at} spell, or a negative number. */
    public static int hexPair(byte[] bytes, int at, int to) {
        return at + 2 <= to ? hexValue(bytes[at]) << 4 | hexValue(bytes[at + 1]) : -1;
    }
}
