package io.github.flinkunpack.core.text;

import static java.util.Objects.requireNonNull;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads one decimal number after another: {@code 1}, {@code +1}, {@code -3.3}, {@code .5}, {@code 5.},
 * {@code 1e-3}. Java's other forms ({@code 1d}, {@code NaN}, hex) are no numbers. Not thread-safe.
 */
public final class Decimal {
    /** So many digits are exact in a double, as are these powers of ten, so one division rounds correctly. */
    private static final int EXACT_DIGITS = 15;

    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };
    private static final long[] WHOLE_POWERS =
            Arrays.stream(POWERS_OF_TEN).mapToLong(Math::round).toArray();
    /** More than any column holds. It keeps {@link BigDecimal}, which is quadratic, off long input. */
    private static final int MAX_DIGITS = 100;

    private static final long HUGE_EXPONENT = 1L << 40;
    private static final int LONG_FORM = -1;

    /** Of the short form, the digits without the point, and 1 or -1. */
    private long digits;

    private int sign;

    /** The digits after the point, or {@link #LONG_FORM} for a number with many digits or an exponent. */
    private int decimals;

    /** Of the long form: its sign and digits as written, the power of ten of the last digit, and its end. */
    private Slice mantissa = Slice.EMPTY;

    private long exponent;
    private int longEnd;

    /** Whether a number may hold this byte. */
    public static boolean mayHold(int b) {
        return Ascii.isDigit(b) || "+-.eE".indexOf(b) >= 0;
    }

    /** Returns whether all of {@code bytes[from, to)} is a number. The other methods then give it. */
    public boolean read(byte[] bytes, int from, int to) {
        long word = Words.at(bytes, from);
        if (from < to && Words.leadingDigits(word) >= to - from) {
            decimals = 0;
            digits = Words.digitsValue(word, to - from);
            sign = 1;
            return true;
        }
        return scan(bytes, from, to) == to;
    }

    /** Reads the number that starts at {@code from}, and returns where it ends, or -1 if none does. */
    public int scan(byte[] bytes, int from, int to) {
        if (from >= to) {
            return -1;
        }
        // 0 for '+' and 2 for '-'. Signs come and go from value to value, so nothing branches on them.
        int signCode = bytes[from] - '+';
        int signed = ((signCode & 0xFD) - 1) >>> 31;
        int first = from + signed;
        long read = 0;
        int at = first;
        int stop = 0;
        for (; at < to; at++) {
            stop = bytes[at];
            if (!Ascii.isDigit(stop)) {
                break;
            }
            read = read * 10 + (stop - '0');
        }
        int count = at - first;
        int places = 0;
        if (stop == '.') {
            // Fractions tend to be long, so they are read a word at a time.
            int run;
            at++;
            do {
                long word = Words.at(bytes, at);
                run = Math.min(Words.leadingDigits(word), to - at);
                read = read * WHOLE_POWERS[run] + Words.digitsValue(word, run);
                places += run;
                at += run;
            } while (run == Words.SIZE);
            count += places;
            stop = at < to ? bytes[at] : 0;
        }
        if (count == 0) {
            return -1;
        }
        if (count > EXACT_DIGITS || (stop | 0x20) == 'e') {
            return scanLongForm(new Slice(bytes, from, at), places, to);
        }
        decimals = places;
        digits = read;
        sign = 1 - signed * signCode;
        return at;
    }

    private int scanLongForm(Slice written, int places, int to) {
        byte[] bytes = written.bytes;
        int end = written.end;
        long power = 0;
        if (end + 1 < to && Ascii.toLower(bytes[end]) == 'e') {
            byte powerSign = bytes[end + 1];
            for (int at = powerSign == '-' || powerSign == '+' ? end + 2 : end + 1;
                    at < to && Ascii.isDigit(bytes[at]);
                    end = ++at) {
                power = Math.min(power * 10 + (bytes[at] - '0'), HUGE_EXPONENT);
            }
            power = powerSign == '-' ? -power : power;
        }
        decimals = LONG_FORM;
        mantissa = written;
        exponent = power - places;
        longEnd = end;
        return end;
    }

    /** The nearest double: infinite if the number is out of a double's range. */
    public double toDouble() {
        return decimals == LONG_FORM
                ? JavaDoubleParser.parseDouble(mantissa.bytes, mantissa.start, longEnd - mantissa.start)
                : (double) digits / POWERS_OF_TEN[decimals] * sign;
    }

    /** Whether the number is whole and in a long's range. */
    public boolean isLong() {
        if (decimals != LONG_FORM) {
            return decimals == 0 || digits % WHOLE_POWERS[decimals] == 0;
        }
        BigDecimal exact = toBigDecimal();
        return exact != null && exact.scale() <= 0 && exact.toBigInteger().bitLength() < Long.SIZE;
    }

    /** The number, if {@link #isLong()}. */
    public long toLong() {
        if (decimals == LONG_FORM) {
            return requireNonNull(toBigDecimal()).longValueExact();
        }
        return sign * (decimals == 0 ? digits : digits / WHOLE_POWERS[decimals]);
    }

    /** The exact number, or null if it takes over 100 digits to write out. */
    public @Nullable BigDecimal toBigDecimal() {
        if (decimals != LONG_FORM) {
            return BigDecimal.valueOf(sign * digits, decimals);
        }
        byte[] bytes = mantissa.bytes;
        int from = mantissa.start;
        while (from < mantissa.end && bytes[from] <= '0') {
            from++;
        }
        if (from == mantissa.end) {
            return BigDecimal.ZERO;
        }
        int to = mantissa.end;
        long power = exponent;
        for (; bytes[to - 1] <= '0'; to--) {
            power += bytes[to - 1] == '0' ? 1 : 0;
        }
        if (to - from > MAX_DIGITS || Math.abs(power) > MAX_DIGITS) {
            return null;
        }
        BigInteger significant =
                new BigInteger(mantissa.slice(from, to).toString().replace(".", ""));
        return new BigDecimal(bytes[mantissa.start] == '-' ? significant.negate() : significant, (int) -power);
    }
}
