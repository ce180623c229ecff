package io.github.flinkunpack.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Fixed text, prepared so that one comparison tests its first eight bytes. */
public final class Literal {
    private final Slice text;
    private final int length;
    private final long head;
    private final long headMask;

    public Literal(Slice text) {
        this.text = text;
        this.length = text.length();
        this.headMask = Words.firstBytes(length);
        this.head = Words.at(text.bytes, text.start) & headMask;
    }

    public static Literal of(String text) {
        // With room to spare, so that whole words can be read.
        byte[] bytes = text.getBytes(UTF_8);
        return new Literal(new Slice(Arrays.copyOf(bytes, bytes.length + Words.SIZE), 0, bytes.length));
    }

    public int length() {
        return length;
    }

    public byte byteAt(int index) {
        return text.bytes[text.start + index];
    }

    /** Whether {@code bytes[at, to)} starts with this text. */
    public boolean isAt(byte[] bytes, int at, int to) {
        return (Words.at(bytes, at) & headMask) == head
                && length <= to - at
                && (length <= Words.SIZE || restIsAt(bytes, at));
    }

    /** How many bytes this text and {@code bytes[at, to)} have in common at their start. */
    public int commonLength(byte[] bytes, int at, int to) {
        int most = Math.min(length, to - at);
        int common = Words.first(Words.at(bytes, at) ^ head);
        while (common >= Words.SIZE && common < most && bytes[at + common] == byteAt(common)) {
            common++;
        }
        return Math.min(common, most);
    }

    private boolean restIsAt(byte[] bytes, int at) {
        for (int i = Words.SIZE; i < length; i += Words.SIZE) {
            if (((Words.at(bytes, at + i) ^ Words.at(text.bytes, text.start + i)) & Words.firstBytes(length - i))
                    != 0) {
                return false;
            }
        }
        return true;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
