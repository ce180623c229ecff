package io.github.flinkunpack.core.keyvalue;

import io.github.flinkunpack.core.text.Delimiter;
import io.github.flinkunpack.core.text.FirstBytes;
import io.github.flinkunpack.core.text.Slice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds several keys in one pass over key-value text. */
public final class KeyValueLookup {
    private final ItemKey[] keys;
    private final FirstBytes firstBytes;
    private final Delimiter items;

    KeyValueLookup(List<ItemKey> keys, Delimiter items) {
        this.keys = keys.toArray(new ItemKey[0]);
        this.firstBytes = new FirstBytes(keys, ItemKey::startsWith);
        this.items = items;
    }

    /** For each key, what {@link ItemKey#valueIn} gives. */
    public @Nullable Slice[] valuesIn(Slice text) {
        byte[] bytes = text.bytes;
        @Nullable Slice[] values = new Slice[keys.length];
        int missing = keys.length;
        for (int item = text.start; item < text.end && missing > 0; ) {
            int itemEnd = items.indexIn(bytes, item, text.end);
            for (int index : firstBytes.keysFor(bytes[item])) {
                if (values[index] == null && keys[index].leads(bytes, item, itemEnd)) {
                    values[index] = text.slice(item + keys[index].leadLength(), itemEnd);
                    missing--;
                }
            }
            item = itemEnd + items.length();
        }
        return values;
    }
}
