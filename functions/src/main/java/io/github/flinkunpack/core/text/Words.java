package io.github.flinkunpack.core.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Tests eight bytes at once. A test returns <em>marks</em>: the top bit of each byte that passed.
 * Marks combine with {@code |} and {@code &}.
 */
public final class Words {
    public static final int SIZE = Long.BYTES;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long LOW_BITS = 0x7F7F7F7F7F7F7F7FL;

    private Words() {}

    /** The eight bytes from {@code index} on, the first one lowest, with zeros past the array's end. */
    public static long at(byte[] bytes, int index) {
        return index <= bytes.length - SIZE ? (long) LONGS.get(bytes, index) : tail(bytes, index);
    }

    private static long tail(byte[] bytes, int index) {
        int last = bytes.length - SIZE;
        if (last >= 0 && index < bytes.length) {
            return (long) LONGS.get(bytes, last) >>> ((index - last) * Byte.SIZE);
        }
        long word = 0;
        for (int i = bytes.length - 1; i >= index; i--) {
            word = word << Byte.SIZE | (bytes[i] & 0xFF);
        }
        return word;
    }

    /** A mask that keeps a word's first {@code count} bytes. */
    public static long firstBytes(int count) {
        return count >= SIZE ? -1L : (1L << (count * Byte.SIZE)) - 1;
    }

    public static long equalTo(long word, int value) {
        long difference = word ^ (ONES * (value & 0xFF));
        return ~(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS);
    }

    /** Marks the bytes from {@code low} to {@code high}, both ASCII and both included. */
    public static long between(long word, int low, int high) {
        long ascii = word & LOW_BITS;
        return (ascii + ONES * (0x80 - low)) & ~(ascii + ONES * (0x7F - high)) & ~word & ~LOW_BITS;
    }

    public static long outside(long word, int low, int high) {
        return between(word, low, high) ^ ~LOW_BITS;
    }

    public static long nonAscii(long word) {
        return word & ~LOW_BITS;
    }

    /** The place of the first mark in its word, or 8 without one. */
    public static int first(long marks) {
        return Long.numberOfTrailingZeros(marks) >>> 3;
    }
}
