package io.github.flinkunpack.core.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;

/** Builds one new {@link Slice}. */
public final class SliceBuilder {
    /** The room that {@link #appendUntil} needs beyond the text. */
    public static final int SPARE = 2 * Words.SIZE;

    private static final byte[] HEX_DIGITS = "0123456789ABCDEF".getBytes(US_ASCII);

    private byte[] bytes;
    private int length;

    public SliceBuilder(int expectedLength) {
        bytes = new byte[expectedLength];
    }

    public int length() {
        return length;
    }

    public SliceBuilder append(int b) {
        reserve(1);
        bytes[length++] = (byte) b;
        return this;
    }

    public SliceBuilder append(byte[] source, int from, int to) {
        reserve(to - from);
        System.arraycopy(source, from, bytes, length, to - from);
        length += to - from;
        return this;
    }

    public SliceBuilder append(Slice text) {
        return append(text.bytes, text.start, text.end);
    }

    public SliceBuilder append(String ascii) {
        reserve(ascii.length());
        for (int i = 0; i < ascii.length(); i++) {
            bytes[length + i] = (byte) ascii.charAt(i);
        }
        length += ascii.length();
        return this;
    }

    /** Appends the source's bytes up to the first {@code stop}, as it searches for it. It returns where it has stopped. */
    public int appendUntil(int stop, byte[] source, int from, int to) {
        reserve(to - from + SPARE);
        byte[] target = bytes;
        int shift = length - from;
        int at = from;
        for (; at < to; at += 2 * Words.SIZE) {
            long word = Words.at(source, at);
            long next = Words.at(source, at + Words.SIZE);
            Words.put(target, at + shift, word);
            Words.put(target, at + shift + Words.SIZE, next);
            long marks = Words.firstEqualTo(word, stop);
            long nextMarks = Words.firstEqualTo(next, stop);
            if ((marks | nextMarks) != 0) {
                at += Words.first(marks, nextMarks);
                break;
            }
        }
        int end = Math.min(at, to);
        length = end + shift;
        return end;
    }

    /** Appends a word's first {@code count} bytes. */
    SliceBuilder appendWord(long word, int count) {
        reserve(Words.SIZE);
        Words.put(bytes, length, word);
        length += count;
        return this;
    }

    /** Appends a byte as two upper-case hex digits. */
    public SliceBuilder appendHex(int b) {
        return append(HEX_DIGITS[(b >> 4) & 0xF]).append(HEX_DIGITS[b & 0xF]);
    }

    /** Forgets all but the first bytes. */
    public void truncate(int kept) {
        length = kept;
    }

    public Slice build() {
        return new Slice(bytes, 0, length);
    }

    private void reserve(int more) {
        if (more > bytes.length - length) {
            bytes = Arrays.copyOf(bytes, Math.max(length + more, 2 * length));
        }
    }
}
