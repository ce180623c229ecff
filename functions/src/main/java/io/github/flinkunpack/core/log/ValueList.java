package io.github.flinkunpack.core.log;

import io.github.flinkunpack.core.text.Slice;
import org.jspecify.annotations.Nullable;

/** The lists that nginx writes for a retried request, {@code 0.020, -} or {@code 502 : 200}, and proxies for addresses. */
final class ValueList {
    private ValueList() {}

    /** The length of the gap between two values that starts at {@code at}, or 0. */
    static int gapAt(byte[] line, int at, int to) {
        if (to - at < 2) {
            return 0;
        }
        if (line[at] == ',') {
            return line[at + 1] == ' ' ? 2 : 0;
        }
        return line[at + 1] == ':' && line[at] == ' ' && at + 2 < to && line[at + 2] == ' ' ? 3 : 0;
    }

    /** The last value that is neither {@code -} nor empty, or null. */
    static @Nullable Slice lastValue(Slice list) {
        Slice last = null;
        int from = list.start;
        while (from < list.end) {
            int to = from;
            while (to < list.end && gapAt(list.bytes, to, list.end) == 0) {
                to++;
            }
            Slice value = list.slice(from, to);
            last = value.isEmpty() || value.is('-') ? last : value;
            from = to + gapAt(list.bytes, to, list.end);
        }
        return last;
    }
}
