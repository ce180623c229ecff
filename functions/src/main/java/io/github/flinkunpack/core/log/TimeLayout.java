package io.github.flinkunpack.core.log;

/** One way of writing a time. */
interface TimeLayout {
    long INVALID = Long.MIN_VALUE;

    /** Where what looks like such a time ends, or -1. It takes a bounded number of steps. */
    int end(byte[] line, int from, int to);

    /** The milliseconds since 1970 of what {@link #end} found, or {@link #INVALID}. */
    long millis(byte[] line, int from, int end);

    /** False for a time that lacks its zone or date. */
    default boolean isInstant() {
        return true;
    }
}
