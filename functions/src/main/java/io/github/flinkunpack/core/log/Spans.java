package io.github.flinkunpack.core.log;

/** Where a line's values start and end, each in a slot of its own. Reading a line then allocates nothing. */
final class Spans {
    private final int[] bounds;

    Spans(int slots) {
        bounds = new int[2 * slots];
    }

    void set(int slot, int from, int to) {
        bounds[2 * slot] = from;
        bounds[2 * slot + 1] = to;
    }

    /** Makes a slot NULL. Its start stays known, for messages. */
    void setNull(int slot, int from) {
        set(slot, from, -1);
    }

    boolean isNull(int slot) {
        return end(slot) < 0;
    }

    int start(int slot) {
        return bounds[2 * slot];
    }

    int end(int slot) {
        return bounds[2 * slot + 1];
    }
}
