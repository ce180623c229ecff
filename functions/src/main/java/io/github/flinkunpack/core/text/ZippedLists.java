package io.github.flinkunpack.core.text;

import org.jspecify.annotations.Nullable;

/**
 * Walks several delimited lists side by side, as {@code TRANS_ARRAY} does: {@link #advance()}, take the pieces,
 * and go on while {@link #hasNext()}. So there is always one row. Empty pieces count. Not thread-safe.
 */
public final class ZippedLists {
    private final Delimiter separator;
    private final Cursor[] lists;
    private boolean hasNext;

    private static final class Cursor {
        byte[] bytes = Slice.EMPTY.bytes;
        int end = -1;
        int from;
        int to;
        int next;
    }

    public ZippedLists(int count, Delimiter separator) {
        this.separator = separator;
        this.lists = new Cursor[count];
    }

    public int count() {
        return lists.length;
    }

    /** Every list must be started once. A null one has no pieces. */
    public void start(int index, @Nullable Slice list) {
        Cursor cursor = new Cursor();
        if (list != null) {
            cursor.bytes = list.bytes;
            cursor.next = list.start;
            cursor.end = list.end;
        }
        lists[index] = cursor;
    }

    public void advance() {
        boolean more = false;
        for (Cursor list : lists) {
            list.from = list.next;
            list.to = separator.indexIn(list.bytes, list.from, list.end);
            list.next = list.to + separator.length();
            more |= list.next <= list.end;
        }
        hasNext = more;
    }

    /** Whether some list has a piece after the current one. */
    public boolean hasNext() {
        return hasNext;
    }

    public boolean hasPiece(int index) {
        return lists[index].from <= lists[index].end;
    }

    /** The list's current piece, if it has one. */
    public Slice piece(int index) {
        Cursor list = lists[index];
        return new Slice(list.bytes, list.from, list.to);
    }
}
