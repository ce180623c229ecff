package io.github.flinkunpack.core.kvtable;

import static java.util.Objects.requireNonNull;

import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Slice;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/** Collects the keys that come with a number, and keeps the first 1,200 in column order. Not thread-safe. */
public final class KeyCollector {
    public static final int MAX_COLUMNS = 1200;

    private static final int MAX_NAME_LENGTH = 128;

    private final List<String> kvColumns;
    private final List<NavigableSet<Slice>> keys = new ArrayList<>();
    /** The same keys, to tell a known one fast. */
    private final List<Set<Slice>> known = new ArrayList<>();

    private int size;
    private long changes;
    private boolean overflowed;

    public KeyCollector(List<String> kvColumns) {
        this.kvColumns = List.copyOf(kvColumns);
        for (int i = 0; i < kvColumns.size(); i++) {
            keys.add(new TreeSet<>(KeyCollector::compare));
            known.add(new HashSet<>());
        }
    }

    /** Adds the keys of one KV text, and returns whether that changed anything. */
    public boolean addKeysOf(int kvColumn, Slice text, KvSyntax syntax) {
        long before = changes;
        new KvItems(syntax).visit(text, (bytes, keyStart, keyEnd, number, value) -> {
            add(kvColumn, new Slice(bytes, keyStart, keyEnd));
            return true;
        });
        return changes != before;
    }

    public void add(int kvColumn, Slice key) {
        if (known.get(kvColumn).contains(key)) {
            return;
        }
        Slice own = Slice.of(key.toBytes());
        keys.get(kvColumn).add(own);
        known.get(kvColumn).add(own);
        if (++size <= MAX_COLUMNS || !dropLast().equals(own)) {
            changes++;
        }
    }

    private Slice dropLast() {
        int last = keys.size() - 1;
        while (keys.get(last).isEmpty()) {
            last--;
        }
        Slice dropped = requireNonNull(keys.get(last).pollLast());
        known.get(last).remove(dropped);
        size--;
        overflowed = true;
        return dropped;
    }

    public Collection<Slice> keys(int kvColumn) {
        return Collections.unmodifiableSet(keys.get(kvColumn));
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** Whether there were more keys than columns. */
    public boolean overflowed() {
        return overflowed;
    }

    /** Keys of digits only by their number, then the others by their bytes. */
    private static int compare(Slice a, Slice b) {
        boolean aIsNumber = Bytes.skipDigits(a.bytes, a.start, a.end) == a.end;
        boolean bIsNumber = Bytes.skipDigits(b.bytes, b.start, b.end) == b.end;
        if (aIsNumber != bIsNumber) {
            return aIsNumber ? -1 : 1;
        }
        int order = aIsNumber ? compareNumbers(withoutZeros(a), withoutZeros(b)) : 0;
        return order != 0 ? order : a.compareTo(b);
    }

    private static int compareNumbers(Slice a, Slice b) {
        return a.length() != b.length() ? Integer.compare(a.length(), b.length()) : a.compareTo(b);
    }

    private static Slice withoutZeros(Slice digits) {
        return digits.slice(Bytes.skip(digits.bytes, digits.start, digits.end, '0', '0'), digits.end);
    }

    /** Names a DOUBLE column for each key, with none of the {@code reserved} names. */
    public KeyMap toKeyMap(Collection<String> reserved) {
        Set<String> taken = new HashSet<>(reserved);
        List<KeyMap.Column> columns = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            String kvColumn = kvColumns.get(i);
            for (Slice key : keys.get(i)) {
                String name = freeName(kvColumn + "_" + key, taken);
                columns.add(new KeyMap.Column(name, key, KeyMap.Type.DOUBLE, keys.size() == 1 ? "" : kvColumn));
            }
        }
        return new KeyMap(columns);
    }

    private static String freeName(String wanted, Set<String> taken) {
        int[] name = wanted.codePoints()
                .limit(MAX_NAME_LENGTH)
                .map(c -> Character.isLetterOrDigit(c) ? c : '_')
                .toArray();
        for (int attempt = 1; ; attempt++) {
            String suffix = attempt == 1 ? "" : "_" + attempt;
            String candidate = new String(name, 0, Math.min(name.length, MAX_NAME_LENGTH - suffix.length())) + suffix;
            if (taken.add(candidate)) {
                return candidate;
            }
        }
    }
}
