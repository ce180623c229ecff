package io.github.flinkunpack.core.kvtable;

import io.github.flinkunpack.core.text.Slice;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The start of a stream, from which a key map is inferred. Its owner keeps the clock. Not thread-safe. */
public final class Prefix {
    private final KvSettings settings;
    private final KvSyntax syntax;
    private final KeyCollector keys;
    private long rows;
    private long bytes;

    public Prefix(KvSettings settings) {
        this.settings = settings;
        this.syntax = settings.syntax();
        this.keys = new KeyCollector(settings.kvColumns);
    }

    /** Adds a row, given as the UTF-8 of each KV column. */
    public void add(IntFunction<byte @Nullable []> texts, long size) {
        rows++;
        bytes += size;
        for (int i = 0; i < settings.kvColumns.size(); i++) {
            byte[] text = texts.apply(i);
            if (text != null) {
                keys.addKeysOf(i, Slice.of(text), syntax);
            }
        }
    }

    public boolean hasKey() {
        return !keys.isEmpty();
    }

    public boolean isFull() {
        return rows >= settings.prefixRows || bytes >= settings.prefixBytes;
    }

    /** @throws IllegalArgumentException if the settings do not allow the keys that came */
    public KeyMap toKeyMap() {
        if (keys.overflowed() && !settings.top1200) {
            throw new IllegalArgumentException("The prefix has more than " + KeyCollector.MAX_COLUMNS
                    + " keys; turn top1200 on to keep the first of them, or import a key map");
        }
        KeyMap map = keys.toKeyMap(settings.unmappedColumns());
        settings.check(map);
        return map;
    }
}
