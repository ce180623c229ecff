package io.github.flinkunpack.core.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds a key's place among some known keys from its bytes, without allocating. */
public final class KeyIndex {
    /** Beyond this, keys were made to collide, and a tree of them takes over. */
    private static final int MAX_PROBES = 8;

    private final long[] tags;
    private final int[] places;
    private final Literal[] keys;
    private final Map<Slice, Integer> others = new HashMap<>();
    private final int shift;

    public KeyIndex(Map<Slice, Integer> placesByKey) {
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(placesByKey.size()) + 3;
        shift = Long.SIZE - bits;
        tags = new long[(1 << bits) + MAX_PROBES];
        places = new int[tags.length];
        keys = new Literal[tags.length];
        placesByKey.forEach(this::put);
    }

    /** Each key has its place in the list. */
    public static KeyIndex of(List<String> keys) {
        Map<Slice, Integer> placesByKey = new HashMap<>();
        keys.forEach(key -> placesByKey.put(Slice.of(key), placesByKey.size()));
        return new KeyIndex(placesByKey);
    }

    private void put(Slice key, int place) {
        long tag = tag(key.bytes, key.start, key.end);
        for (int slot = home(tag); slot < home(tag) + MAX_PROBES; slot++) {
            if (tags[slot] == 0) {
                tags[slot] = tag;
                places[slot] = place;
                keys[slot] = new Literal(key);
                return;
            }
        }
        others.put(key, place);
    }

    public int placeOf(Slice key) {
        return placeOf(key.bytes, key.start, key.end);
    }

    /** The place of the key {@code bytes[from, to)}, or -1. */
    public int placeOf(byte[] bytes, int from, int to) {
        long tag = tag(bytes, from, to);
        int home = home(tag);
        return tags[home] == tag && tag > 0 ? places[home] : search(tag, bytes, from, to);
    }

    private int search(long tag, byte[] bytes, int from, int to) {
        int home = home(tag);
        for (int slot = home; slot < home + MAX_PROBES; slot++) {
            if (tags[slot] == 0) {
                return -1;
            }
            if (tags[slot] == tag && keys[slot].length() == to - from && keys[slot].isAt(bytes, from, to)) {
                return places[slot];
            }
        }
        return others.getOrDefault(new Slice(bytes, from, to), -1);
    }

    /** Never zero. A short key is whole in it, with its length in the last byte. A long key has a negative hash of its two ends. */
    private static long tag(byte[] bytes, int from, int to) {
        long head = Words.at(bytes, from);
        return to - from < Words.SIZE
                ? (head & Words.firstBytes(to - from)) | (to - from + 1L) << (Long.SIZE - Byte.SIZE)
                : (head * Words.SCATTER + Words.at(bytes, to - Words.SIZE) + to - from) | Long.MIN_VALUE;
    }

    private int home(long tag) {
        return (int) ((tag * Words.SCATTER) >>> shift);
    }
}
