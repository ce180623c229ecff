package io.github.flinkunpack.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Fixed text, prepared so that one comparison tests its first eight bytes. */
public final class Literal {
    private final byte[] text;
    private final int length;
    private final long head;
    private final long headMask;

    public Literal(Slice text) {
        this.text = text.toBytes();
        this.length = this.text.length;
        this.head = Words.at(Arrays.copyOf(this.text, Words.SIZE), 0);
        this.headMask = Words.firstBytes(this.text.length);
    }

    public static Literal of(String text) {
        return new Literal(Slice.of(text));
    }

    public int length() {
        return length;
    }

    public byte byteAt(int index) {
        return text[index];
    }

    /** Whether {@code bytes[at, to)} starts with this text. */
    public boolean isAt(byte[] bytes, int at, int to) {
        return (Words.at(bytes, at) & headMask) == head
                && length <= to - at
                && (length <= Words.SIZE || restIsAt(bytes, at));
    }

    /** How many bytes this text and {@code bytes[at, to)} have in common at their start. */
    public int commonLength(byte[] bytes, int at, int to) {
        int most = Math.min(text.length, to - at);
        int common = Words.first(Words.at(bytes, at) ^ head);
        while (common >= Words.SIZE && common < most && bytes[at + common] == text[common]) {
            common++;
        }
        return Math.min(common, most);
    }

    private boolean restIsAt(byte[] bytes, int at) {
        for (int i = Words.SIZE; i < text.length - Words.SIZE; i += Words.SIZE) {
            if (Words.at(bytes, at + i) != Words.at(text, i)) {
                return false;
            }
        }
        int last = text.length - Words.SIZE;
        return Words.at(bytes, at + last) == Words.at(text, last);
    }

    @Override
    public String toString() {
        return new String(text, UTF_8);
    }
}
