package io.github.flinkunpack.core.kvtable;

import io.github.flinkunpack.core.text.Delimiter;
import io.github.flinkunpack.core.text.Slice;

/** The two delimiters of KV text. */
public final class KvSyntax {
    public static final KvSyntax DEFAULT = new KvSyntax(Delimiter.of(","), Delimiter.of(":"));

    final Delimiter items;
    final Delimiter pairs;

    /** @throws IllegalArgumentException if no item could hold the kv delimiter */
    public KvSyntax(Delimiter items, Delimiter pairs) {
        if (items.occursIn(pairs.text())) {
            throw new IllegalArgumentException("kv_delimiter '" + pairs + "' holds the item delimiter '" + items
                    + "'; write two different delimiters");
        }
        this.items = items;
        this.pairs = pairs;
    }

    public boolean is(Slice itemDelimiter, Slice kvDelimiter) {
        return items.text().equals(itemDelimiter) && pairs.text().equals(kvDelimiter);
    }
}
