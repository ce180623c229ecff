package io.github.flinkunpack.core.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Reads one decimal number after another: {@code 1}, {@code +1}, {@code -3.3}, {@code .5}, {@code 5.},
 * {@code 1e-3}. Java's other forms ({@code 1d}, {@code NaN}, hex) are no numbers.
 */
public final class Decimal {
    /** So many digits are exact in a double, as are the powers of ten below. */
    private static final int EXACT_DIGITS = 15;

    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };
    private static final int LONG_DIGITS = 18;
    /** More than any column holds. It keeps {@link BigDecimal}, which is quadratic, off long input. */
    private static final int MAX_DIGITS = 100;

    private static final long HUGE_EXPONENT = 1L << 40;

    private byte[] bytes = Slice.EMPTY.bytes;
    private int start;
    private int end;
    private int digitsEnd;
    private boolean negative;
    private long digits;
    private int digitCount;
    /** The number is its digits times ten to this power. */
    private long exponent;

    /** Returns whether all of {@code source[from, to)} is a number. The other methods then give it. */
    public boolean read(byte[] source, int from, int to) {
        if (from == to) {
            return false;
        }
        negative = source[from] == '-';
        int first = negative || source[from] == '+' ? from + 1 : from;
        int point = -1;
        long value = 0;
        int at = first;
        for (; at < to; at++) {
            int b = source[at];
            if (Ascii.isDigit(b)) {
                value = value * 10 + (b - '0');
            } else if (b == '.' && point < 0) {
                point = at;
            } else {
                break;
            }
        }
        bytes = source;
        start = from;
        end = to;
        digitsEnd = at;
        digits = value;
        digitCount = point < 0 ? at - first : at - first - 1;
        exponent = point < 0 ? 0 : point + 1 - at;
        return digitCount > 0 && (at == to || readExponent(at));
    }

    private boolean readExponent(int from) {
        if (Ascii.toLower(bytes[from]) != 'e' || from + 1 == end) {
            return false;
        }
        byte sign = bytes[from + 1];
        int first = sign == '-' || sign == '+' ? from + 2 : from + 1;
        if (first == end || Bytes.skipDigits(bytes, first, end) < end) {
            return false;
        }
        long written = 0;
        for (int at = first; at < end; at++) {
            written = Math.min(written * 10 + (bytes[at] - '0'), HUGE_EXPONENT);
        }
        exponent += sign == '-' ? -written : written;
        return true;
    }

    /** The nearest double: infinite if the number is out of a double's range. */
    public double toDouble() {
        if (digitCount > EXACT_DIGITS || exponent > 0 || exponent < -EXACT_DIGITS) {
            return JavaDoubleParser.parseDouble(bytes, start, end - start);
        }
        double magnitude = digits / POWERS_OF_TEN[(int) -exponent];
        return negative ? -magnitude : magnitude;
    }

    /** Whether the number is whole and in a long's range. */
    public boolean isLong() {
        if (isPlainLong()) {
            return true;
        }
        BigDecimal exact = toBigDecimal();
        return exact != null && exact.scale() <= 0 && exact.toBigInteger().bitLength() < Long.SIZE;
    }

    /** The number, if {@link #isLong()}. */
    public long toLong() {
        if (isPlainLong()) {
            return negative ? -digits : digits;
        }
        return requireNonNull(toBigDecimal()).longValueExact();
    }

    private boolean isPlainLong() {
        return exponent == 0 && digitCount <= LONG_DIGITS;
    }

    /** The number without trailing zeros, or null if it takes over 100 digits to write out. */
    public @Nullable BigDecimal toBigDecimal() {
        int from = start;
        while (from < digitsEnd && bytes[from] <= '0') {
            from++;
        }
        if (from == digitsEnd) {
            return BigDecimal.ZERO;
        }
        int to = digitsEnd;
        long power = exponent;
        for (; bytes[to - 1] <= '0'; to--) {
            power += bytes[to - 1] == '0' ? 1 : 0;
        }
        if (to - from > MAX_DIGITS || Math.abs(power) > MAX_DIGITS) {
            return null;
        }
        BigInteger significant = new BigInteger(new String(bytes, from, to - from, US_ASCII).replace(".", ""));
        return new BigDecimal(negative ? significant.negate() : significant, (int) -power);
    }
}
