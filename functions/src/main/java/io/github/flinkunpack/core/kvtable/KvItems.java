package io.github.flinkunpack.core.kvtable;

import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Decimal;
import io.github.flinkunpack.core.text.Delimiter;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.text.Utf8;

/** Walks the items of one KV text after another. Blank items are passed over. Not thread-safe. */
final class KvItems {
    final Decimal number = new Decimal();

    private final Delimiter items;
    private final Delimiter pairs;
    private int next;
    private int end;

    byte[] bytes = Slice.EMPTY.bytes;
    int itemStart;
    int itemEnd;
    int keyStart;
    int keyEnd;
    /** Whether the item is a key with a number, which {@link #number} and {@link #value} then hold. */
    boolean wellFormed;

    double value;

    KvItems(KvSyntax syntax) {
        items = syntax.items;
        pairs = syntax.pairs;
    }

    void start(Slice text) {
        bytes = text.bytes;
        next = Utf8.skipByteOrderMark(bytes, text.start, text.end);
        end = text.end;
    }

    boolean advance() {
        while (next < end) {
            itemStart = next;
            itemEnd = items.indexIn(bytes, next, end);
            next = itemEnd + items.length();
            keyStart = Bytes.trimStart(bytes, itemStart, itemEnd);
            if (keyStart < itemEnd) {
                wellFormed = readPair();
                return true;
            }
        }
        return false;
    }

    private boolean readPair() {
        int delimiter = pairs.indexIn(bytes, keyStart, itemEnd);
        keyEnd = Bytes.trimEnd(bytes, keyStart, delimiter);
        if (delimiter == itemEnd || keyEnd == keyStart) {
            return false;
        }
        int valueStart = Bytes.trimStart(bytes, delimiter + pairs.length(), itemEnd);
        if (!number.read(bytes, valueStart, Bytes.trimEnd(bytes, valueStart, itemEnd))) {
            return false;
        }
        value = number.toDouble();
        return Double.isFinite(value);
    }
}
