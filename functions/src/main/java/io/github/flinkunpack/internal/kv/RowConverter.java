package io.github.flinkunpack.internal.kv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.flinkunpack.core.kvtable.KeyMap;
import io.github.flinkunpack.core.kvtable.KeyMapCsv;
import io.github.flinkunpack.core.kvtable.KvSettings;
import io.github.flinkunpack.core.text.Slice;
import java.util.List;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.types.Row;
import org.jspecify.annotations.Nullable;

/** Converts the rows of one subtask, which may be {@linkplain RowPacker packed}. Not thread-safe. */
public final class RowConverter {
    private final InputFields input;
    private final MeteredConverter converter;
    private final KvColumns columns;
    private final int kvCount;
    private final int appendedCount;
    private final List<String> trailingNames;
    private final PossibleNames possibleNames;

    /** Unless a key map is imported, the subtask's first row carries it. */
    public RowConverter(KvSettings settings, InputFields input, Row first, MetricGroup metrics) {
        this.input = input;
        kvCount = settings.kvColumns.size();
        appendedCount = settings.appendedColumns.size();
        KeyMap map = settings.keyMap != null ? settings.keyMap : carried(input.get(first, kvCount + appendedCount));
        converter = new MeteredConverter(map, settings, metrics);
        columns = KvColumns.of(map, settings.zeroForAbsent);
        trailingNames = List.copyOf(settings.trailingColumns());
        possibleNames = PossibleNames.of(settings);
    }

    private static KeyMap carried(@Nullable Object csv) {
        return KeyMapCsv.read(
                new String((byte[]) requireNonNull(csv, "A converter's first row came without the key map."), UTF_8));
    }

    public KvValues convert(Row row) {
        Row trailing = new Row(row.getKind(), trailingNames.size());
        for (int i = 0; i < appendedCount; i++) {
            trailing.setField(i, input.get(row, kvCount + i));
        }
        converter.startRow();
        for (int i = 0; i < kvCount; i++) {
            Object text = input.get(row, i);
            Slice unmapped = text == null
                    ? null
                    : converter.add(i, text instanceof String ? Slice.of((String) text) : Slice.of((byte[]) text));
            if (unmapped != null) {
                trailing.setField(appendedCount + i, unmapped.toString());
            }
        }
        converter.endRow();
        return new KvValues(columns, PresentValues.of(converter.cells()), trailing, trailingNames, possibleNames);
    }
}
