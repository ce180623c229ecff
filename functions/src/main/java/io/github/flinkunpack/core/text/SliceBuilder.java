package io.github.flinkunpack.core.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;

/** Builds one new {@link Slice}. */
public final class SliceBuilder {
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
