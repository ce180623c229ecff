package io.github.flinkunpack.core.text;

import org.jspecify.annotations.Nullable;

/**
 * Walks several delimited lists side by side, as {@code TRANS_ARRAY} does: take {@link #next} of each list,
 * and go on while {@link #hasNext()}. So there is always one row. Not thread-safe.
 */
public final class ZippedLists {
    private final Delimiter separator;
    private final @Nullable Pieces[] lists;

    public ZippedLists(int count, Delimiter separator) {
        this.separator = separator;
        this.lists = new Pieces[count];
    }

    public int count() {
        return lists.length;
    }

    /** A null list has no pieces. */
    public void start(int index, @Nullable Slice list) {
        lists[index] = list == null ? null : new Pieces(list, separator);
    }

    /** The list's next piece, or null if it has run out. */
    public @Nullable Slice next(int index) {
        Pieces pieces = lists[index];
        return pieces != null && pieces.hasNext() ? pieces.next() : null;
    }

    public boolean hasNext() {
        for (Pieces pieces : lists) {
            if (pieces != null && pieces.hasNext()) {
                return true;
            }
        }
        return false;
    }
}
