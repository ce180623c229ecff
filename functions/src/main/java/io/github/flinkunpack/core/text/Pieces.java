package io.github.flinkunpack.core.text;

/** Walks the pieces of a delimited list, left to right. Empty pieces count, so {@code ""} has one. */
public final class Pieces {
    private final Delimiter delimiter;
    private final Slice list;
    private int next;

    public Pieces(Slice list, Delimiter delimiter) {
        this.delimiter = delimiter;
        this.list = list;
        this.next = list.start;
    }

    public boolean hasNext() {
        return next <= list.end;
    }

    public Slice next() {
        int from = next;
        int to = delimiter.indexIn(list.bytes, from, list.end);
        next = to + delimiter.length();
        return list.slice(from, to);
    }
}
