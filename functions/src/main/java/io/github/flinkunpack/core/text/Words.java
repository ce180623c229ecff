package io.github.flinkunpack.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Tests eight bytes at once. A test returns <em>marks</em>: the top bit of each byte that passed.
 * Marks combine with {@code |} and {@code &}.
 */
public final class Words {
    public static final int SIZE = Long.BYTES;

    /** An odd multiplier that spreads a word's bits over the top bits of the product, for hashing. */
    public static final long SCATTER = 0x9E3779B97F4A7C15L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;

    /** Eight times the digit 0. */
    public static final long ZEROS = ONES * '0';

    private static final long LOW_BITS = 0x7F7F7F7F7F7F7F7FL;

    private Words() {}

    /** The eight bytes from {@code index} on, the first one lowest. What stands for bytes past the array's end is undefined. */
    public static long at(byte[] bytes, int index) {
        int last = bytes.length - SIZE;
        if (index <= last) {
            return (long) LONGS.get(bytes, index);
        }
        return last < 0 ? ofShortArray(bytes, index) : (long) LONGS.get(bytes, last) >>> ((index - last) * Byte.SIZE);
    }

    /** Like {@link #at}, but without a branch: for the last step of a search, which may or may not reach the array's end. */
    public static long nearEnd(byte[] bytes, int index) {
        int from = Math.min(index, bytes.length - SIZE);
        return bytes.length < SIZE
                ? ofShortArray(bytes, index)
                : (long) LONGS.get(bytes, from) >>> ((index - from) * Byte.SIZE);
    }

    /** Text of up to eight bytes, then zeros. In a static field it is a constant to the compiler, which a {@link Literal} is not. */
    public static long of(String text) {
        return at(Arrays.copyOf(text.getBytes(UTF_8), SIZE), 0);
    }

    private static long ofShortArray(byte[] bytes, int index) {
        long word = 0;
        for (int i = bytes.length - 1; i >= index; i--) {
            word = word << Byte.SIZE | (bytes[i] & 0xFF);
        }
        return word;
    }

    /** A mask that keeps a word's first {@code count} bytes. */
    public static long firstBytes(int count) {
        // Without a branch, which lengths that vary would mispredict.
        long all = (SIZE - 1L - count) >> 63;
        return ((1L << (count * Byte.SIZE)) - 1) | all;
    }

    public static long equalTo(long word, int value) {
        long difference = difference(word, value);
        return ~(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS);
    }

    /** Like {@link #equalTo} but cheaper, since only the first mark is sure to be right. */
    public static long firstEqualTo(long word, int value) {
        return firstZero(difference(word, value));
    }

    /** Zero in each byte that equals the value. */
    public static long difference(long word, int value) {
        return word ^ (ONES * (value & 0xFF));
    }

    /** Only the first mark is sure to be right. */
    public static long firstZero(long word) {
        return (word - ONES) & ~word & ~LOW_BITS;
    }

    /** Marks what is not ASCII from {@code low} to {@code high}. Only the first mark is sure to be right. */
    public static long firstOutside(long word, int low, int high) {
        return ((word - ONES * low) | (word + ONES * (0x7F - high)) | word) & ~LOW_BITS;
    }

    /**
     * Marks {@code value}, what is no printable ASCII, and a double quote: with one bit flipped, that is the byte
     * after the controls. Only the first mark is sure to be right.
     */
    public static long firstUnprintableQuoteOr(long word, int value) {
        return ((difference(word, '"' ^ ' ') - ONES * '!') | (word + ONES) | (difference(word, value) - ONES))
                & ~LOW_BITS;
    }

    /** The eight bytes from {@code index} on, which the array must have. It is cheaper than {@link #at} in a long loop. */
    public static long inside(byte[] bytes, int index) {
        return (long) LONGS.get(bytes, index);
    }

    /** How many digits a word starts with. */
    public static int leadingDigits(long word) {
        return first(firstOutside(word, '0', '9'));
    }

    /** The number that a word's first {@code count} bytes spell, all of them digits. */
    public static long digitsValue(long word, int count) {
        long digits = count == 0 ? 0 : (word & 0x0F0F0F0F0F0F0F0FL) << ((SIZE - count) * Byte.SIZE);
        long pairs = ((digits * (1 + (10 << 8))) >>> 8) & 0x00FF00FF00FF00FFL;
        long fours = ((pairs * (1 + (100 << 16))) >>> 16) & 0x0000FFFF0000FFFFL;
        return (fours * (1 + (10_000L << 32))) >>> 32;
    }

    /** The eight digits of a number below 100 million, as bytes from 0 to 9, the highest first. */
    public static long digitsOf(int number) {
        long fours = number / 10_000 | (long) (number % 10_000) << 32;
        long hundreds = ((fours * 5243) >>> 19) & 0x0000007F0000007FL;
        long pairs = hundreds | (fours - hundreds * 100) << 16;
        long tens = ((pairs * 103) >>> 10) & 0x000F000F000F000FL;
        return tens | (pairs - tens * 10) << 8;
    }

    static void put(byte[] bytes, int index, long word) {
        LONGS.set(bytes, index, word);
    }

    /** Marks the bytes from {@code low} to {@code high}, both ASCII and both included. */
    public static long between(long word, int low, int high) {
        long ascii = word & LOW_BITS;
        return (ascii + ONES * (0x80 - low)) & ~(ascii + ONES * (0x7F - high)) & ~word & ~LOW_BITS;
    }

    public static long nonAscii(long word) {
        return word & ~LOW_BITS;
    }

    /** The marks as the bits of one byte, the first one lowest. */
    static int asBits(long marks) {
        return (int) ((marks * 0x0002040810204081L) >>> (Long.SIZE - Byte.SIZE));
    }

    /** The place of the first mark in its word, or 8 without one. */
    public static int first(long marks) {
        return Long.numberOfTrailingZeros(marks) >>> 3;
    }

    /** The place of the first mark in two words that follow each other, or 16. */
    public static int first(long marks, long nextMarks) {
        int place = first(marks);
        return place + (first(nextMarks) & -(place >>> 3));
    }
}
