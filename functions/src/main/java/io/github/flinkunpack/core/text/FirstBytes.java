package io.github.flinkunpack.core.text;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** For each byte, the places in a list of the keys that an item starting with that byte may have. */
public final class FirstBytes {
    private final int[][] keys = new int[256][];

    public <K> FirstBytes(List<K> keys, BiPredicate<K, Byte> mayStartWith) {
        for (int b = 0; b < this.keys.length; b++) {
            byte first = (byte) b;
            this.keys[b] = IntStream.range(0, keys.size())
                    .filter(i -> mayStartWith.test(keys.get(i), first))
                    .toArray();
        }
    }

    public int[] keysFor(byte first) {
        return keys[first & 0xFF];
    }
}
