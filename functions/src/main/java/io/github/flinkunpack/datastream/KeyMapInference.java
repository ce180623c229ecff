package io.github.flinkunpack.datastream;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkunpack.core.Initializer;
import io.github.flinkunpack.core.kvtable.KeyMap;
import io.github.flinkunpack.core.kvtable.KeyMapCsv;
import io.github.flinkunpack.core.kvtable.KvSettings;
import io.github.flinkunpack.core.kvtable.Prefix;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.state.OperatorStateStore;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.api.java.typeutils.ResultTypeQueryable;
import org.apache.flink.api.java.typeutils.RowTypeInfo;
import org.apache.flink.core.memory.DataOutputSerializer;
import org.apache.flink.runtime.state.FunctionInitializationContext;
import org.apache.flink.runtime.state.FunctionSnapshotContext;
import org.apache.flink.streaming.api.checkpoint.CheckpointedFunction;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.streaming.api.operators.Output;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.types.Row;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;
import org.jspecify.annotations.Nullable;

/**
 * The inferring step of {@link KvToTable}: it holds the rows of the prefix and infers their key map.
 *
 * <p>A bare {@code ProcessFunction} has no timer, no end of input and no hold on watermarks, so {@link
 * KvToTable#convert} runs this one in an operator that has them.
 *
 * <p>Its output is <em>packed</em> rows: the KV columns as UTF-8, which Flink serializes many times faster than
 * strings, the appended columns, and a last field for the key map.
 */
public final class KeyMapInference extends ProcessFunction<Row, Row>
        implements CheckpointedFunction, ResultTypeQueryable<Row> {
    private static final long serialVersionUID = 1L;
    /** What the objects of a held row take besides its serialized size. */
    private static final int ROW_OVERHEAD = 128;

    private final KvSettings settings;
    private final RowFields input;
    private final RowTypeInfo packedType;

    private transient TypeSerializer<Row> packedSerializer;
    /** Each held row with its timestamp, which may be null. */
    private transient ListState<Row> heldState;

    private transient ListState<KeyMap> keyMapState;
    private transient List<Row> held;
    private transient Prefix prefix;
    private transient @Nullable KeyMap keyMap;
    private transient byte @Nullable [] keyMapCsv;
    private transient int carriers;

    KeyMapInference(KvSettings settings, RowFields input) {
        this.settings = settings;
        this.input = input;
        List<TypeInformation<?>> types = new ArrayList<>(input.types());
        Collections.fill(types.subList(0, settings.kvColumns.size()), Types.PRIMITIVE_ARRAY(Types.BYTE));
        types.add(Types.PRIMITIVE_ARRAY(Types.BYTE));
        this.packedType = new RowTypeInfo(types.toArray(new TypeInformation<?>[0]));
    }

    @Override
    public TypeInformation<Row> getProducedType() {
        return packedType;
    }

    RowFields packedFields() {
        return new RowFields(packedType, List.of(packedType.getFieldNames()));
    }

    OutputTag<KeyMap> keyMapOutput() {
        return new OutputTag<>("key-map", KeyMapSerializer.TYPE);
    }

    @Override
    @Initializer
    public void initializeState(FunctionInitializationContext context) throws Exception {
        packedSerializer = getRuntimeContext().createSerializer(packedType);
        OperatorStateStore store = context.getOperatorStateStore();
        heldState = store.getListState(new ListStateDescriptor<>("held-rows", Types.ROW(packedType, Types.LONG)));
        keyMapState = store.getListState(new ListStateDescriptor<>("key-map", KeyMapSerializer.TYPE));
        held = new ArrayList<>();
        prefix = new Prefix(settings);
        for (Row row : heldState.get()) {
            hold(row.getFieldAs(0), row.getFieldAs(1));
        }
        for (KeyMap restored : keyMapState.get()) {
            settings.check(restored);
            freeze(restored);
        }
    }

    @Override
    public void snapshotState(FunctionSnapshotContext context) throws Exception {
        heldState.update(held);
        keyMapState.update(keyMap == null ? List.of() : List.of(keyMap));
    }

    @Override
    public void processElement(Row row, Context context, Collector<Row> out) throws IOException {
        Row packed = new Row(row.getKind(), input.size() + 1);
        for (int i = 0; i < input.size(); i++) {
            Object value = input.get(row, i);
            packed.setField(
                    i, value != null && i < settings.kvColumns.size() ? ((String) value).getBytes(UTF_8) : value);
        }
        if (keyMap == null) {
            // With object reuse, an appended value may change once this call returns.
            hold(packedSerializer.copy(packed), context.timestamp());
        } else {
            out.collect(carrying(packed));
        }
    }

    private void hold(Row packed, @Nullable Long timestamp) throws IOException {
        DataOutputSerializer serialized = new DataOutputSerializer(ROW_OVERHEAD);
        packedSerializer.serialize(packed, serialized);
        held.add(Row.of(packed, timestamp));
        prefix.add(i -> (byte[]) packed.getField(i), serialized.length() + (long) ROW_OVERHEAD);
    }

    /** After each start, the first rows carry the key map: enough of them to reach every converter. */
    private Row carrying(Row packed) {
        if (carriers < KvToTable.MAX_PARALLELISM) {
            carriers++;
            packed.setField(input.size(), keyMapCsv);
        }
        return packed;
    }

    private void freeze(KeyMap map) {
        keyMap = map;
        keyMapCsv = KeyMapCsv.write(map).getBytes(UTF_8);
    }

    boolean isFrozen() {
        return keyMap != null;
    }

    boolean holdsRows() {
        return !held.isEmpty();
    }

    boolean isPrefixFull() {
        return prefix.isFull();
    }

    /** How long the prefix may still last, once it has a key; else null. */
    @Nullable
    Duration prefixWait() {
        return prefix.hasKey() ? settings.prefixWait : null;
    }

    /** Fixes the key map, then emits it and the held rows. */
    void endPrefix(Output<StreamRecord<Row>> output) {
        KeyMap map = prefix.toKeyMap();
        freeze(map);
        output.collect(keyMapOutput(), new StreamRecord<>(map));
        for (Row entry : held) {
            // A copy, since a checkpoint that is still being written may hold the row itself.
            Row packed = carrying(Row.copy(entry.getFieldAs(0)));
            Long timestamp = entry.getFieldAs(1);
            output.collect(timestamp == null ? new StreamRecord<>(packed) : new StreamRecord<>(packed, timestamp));
        }
        held = new ArrayList<>();
        heldState.clear();
        prefix = new Prefix(settings);
    }
}
