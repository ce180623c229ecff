package io.github.flinkunpack.datastream;

import io.github.flinkunpack.core.kvtable.KeyMap;
import org.apache.flink.streaming.api.datastream.DataStream;

/**
 * The two outputs of {@link KvToTable#convert}.
 *
 * <pre>{@code
 * converted.rows().sinkTo(features);
 * converted.keyMap().map(KeyMapCsv::write).sinkTo(keyMaps);
 * }</pre>
 */
public final class KvStreams {
    private final DataStream<KvRow> rows;
    private final DataStream<KeyMap> keyMap;

    KvStreams(DataStream<KvRow> rows, DataStream<KeyMap> keyMap) {
        this.rows = rows;
        this.keyMap = keyMap;
    }

    /** One row for each input row, with its timestamp. */
    public DataStream<KvRow> rows() {
        return rows;
    }

    /** Exactly one record: the job's key map, also when it is empty or was imported. */
    public DataStream<KeyMap> keyMap() {
        return keyMap;
    }
}
