package io.github.flinkunpack.core.text;

/** Fixed text, prepared so that one comparison tests its first eight bytes. */
public final class Literal {
    private final Slice text;
    private final int length;
    private final long head;
    private final long headMask;

    /** The last eight bytes of a text that is longer than its head. */
    private final long tail;

    public Literal(Slice text) {
        this.text = text;
        this.length = text.length();
        this.headMask = Words.firstBytes(length);
        this.head = Words.at(text.bytes, text.start) & headMask;
        this.tail = length > Words.SIZE ? Words.inside(text.bytes, text.end - Words.SIZE) : 0;
    }

    public static Literal of(String text) {
        return new Literal(Slice.of(text));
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
        for (int i = Words.SIZE; i < length - Words.SIZE; i += Words.SIZE) {
            if (Words.inside(bytes, at + i) != Words.inside(text.bytes, text.start + i)) {
                return false;
            }
        }
        return Words.inside(bytes, at + length - Words.SIZE) == tail;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
