package io.github.flinkunpack.core.net;

import io.github.flinkunpack.core.text.SliceBuilder;
import io.github.flinkunpack.core.text.Words;

/**
 * Reads and writes {@code 192.0.2.1}. Two octets and their dots fit in one word, so an address takes two loads, and no
 * branch depends on how many digits an octet has.
 */
final class Ipv4Text {
    static final long NONE = -1;

    private static final long NEVER = 10_000;

    /** Two octets are worked out together, each in one half of a word. This keeps the lowest byte of both. */
    private static final long LOWEST = 0x000000FF000000FFL;

    /** The least octet for each number of digits. It rules out leading zeros, which some programs read as octal. */
    private static final long[] LEAST_OCTET = {NEVER, 0, 10, 100, NEVER, NEVER, NEVER, NEVER};

    private Ipv4Text() {}

    /** The address that the text starts with, for {@link #value} and {@link #end}; or {@link #NONE}. */
    static long scan(byte[] bytes, int from, int to) {
        long first = scanTwoOctets(bytes, from, to);
        int dot = end(first);
        if (first == NONE || dot == to || bytes[dot] != '.') {
            return NONE;
        }
        long second = scanTwoOctets(bytes, dot + 1, to);
        // NONE has every bit set, so it passes through.
        return value(first) << Short.SIZE | second;
    }

    /** The address's 32 bits. */
    static long value(long scanned) {
        return scanned & 0xFFFFFFFFL;
    }

    /** The position after the address, which is negative for {@link #NONE}. */
    static int end(long scanned) {
        return (int) (scanned >> Integer.SIZE);
    }

    private static long scanTwoOctets(byte[] bytes, int from, int to) {
        long word = Words.nearEnd(bytes, from) & Words.firstBytes(to - from);
        long nonDigits = Words.nonAscii(~Words.between(word, '0', '9'));
        int dot = Words.first(nonDigits);
        int end = Words.first(nonDigits & (nonDigits - 1));
        long rest = word >>> (dot * Byte.SIZE);
        if ((byte) rest != '.') {
            return NONE;
        }
        int digits = end - dot - 1;
        long both = threeDigits(word, dot) | threeDigits(rest >>> Byte.SIZE, digits) << Integer.SIZE;
        long octets = ((both * 10 + (both >>> Byte.SIZE)) & LOWEST) * 10 + ((both >>> Short.SIZE) & LOWEST);
        long aboveLeast = octets - (LEAST_OCTET[dot] | LEAST_OCTET[digits] << Integer.SIZE);
        return ((octets | aboveLeast) & ~LOWEST) != 0
                ? NONE
                : (long) (from + end) << Integer.SIZE | ((int) octets << Byte.SIZE) | (octets >>> Integer.SIZE);
    }

    /** The word's first digits as three bytes from 0 to 9, with zeros before fewer. */
    private static long threeDigits(long word, int digits) {
        return (word << ((3 - digits) * Byte.SIZE)) & 0x0F0F0F;
    }

    static void write(int address, SliceBuilder text) {
        for (int shift = Integer.SIZE - Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
            int octet = (address >>> shift) & 0xFF;
            if (octet >= 100) {
                text.append('0' + octet / 100);
            }
            if (octet >= 10) {
                text.append('0' + octet / 10 % 10);
            }
            text.append('0' + octet % 10);
            if (shift > 0) {
                text.append('.');
            }
        }
    }
}
