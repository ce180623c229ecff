package io.github.flinkunpack.benchmarks;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.api.connector.source.lib.NumberSequenceSource;
import org.apache.flink.api.connector.source.lib.NumberSequenceSource.NumberSequenceSplit;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.core.io.SimpleVersionedSerializer;

/** Emits rows from memory, round and round, or once. The job runs in this JVM, and finds the rows in a static field. */
final class MemorySource<T> implements Source<T, NumberSequenceSplit, Collection<NumberSequenceSplit>> {
    static final AtomicLong EMITTED = new AtomicLong();

    private static final long serialVersionUID = 1L;
    private static final int BATCH = 100;

    private static volatile Object[] rows = {};
    private static volatile boolean once;

    /** It lends its splits, which the reader ignores. */
    private final NumberSequenceSource splits = new NumberSequenceSource(0, 1);

    /** Going {@code once}, it counts each row as it goes, so that a sink can tell which row it has. */
    static void load(List<?> input, boolean onlyOnce) {
        rows = input.toArray();
        once = onlyOnce;
        EMITTED.set(0);
    }

    @Override
    public SourceReader<T, NumberSequenceSplit> createReader(SourceReaderContext context) {
        @SuppressWarnings("unchecked")
        T[] input = (T[]) rows;
        boolean ends = once;
        int batch = ends ? 1 : BATCH;
        return new SourceReader<>() {
            private int next;

            @Override
            public InputStatus pollNext(ReaderOutput<T> output) {
                int end = Math.min(next + batch, input.length);
                for (int i = next; i < end; i++) {
                    output.collect(input[i]);
                }
                EMITTED.addAndGet(end - next);
                next = end % input.length;
                return ends && next == 0 ? InputStatus.END_OF_INPUT : InputStatus.MORE_AVAILABLE;
            }

            @Override
            public CompletableFuture<Void> isAvailable() {
                return CompletableFuture.allOf();
            }

            @Override
            public List<NumberSequenceSplit> snapshotState(long checkpoint) {
                return List.of();
            }

            @Override
            public void start() {}

            @Override
            public void addSplits(List<NumberSequenceSplit> ignored) {}

            @Override
            public void notifyNoMoreSplits() {}

            @Override
            public void close() {}
        };
    }

    @Override
    public Boundedness getBoundedness() {
        return Boundedness.BOUNDED;
    }

    @Override
    public SplitEnumerator<NumberSequenceSplit, Collection<NumberSequenceSplit>> createEnumerator(
            SplitEnumeratorContext<NumberSequenceSplit> context) {
        return splits.createEnumerator(context);
    }

    @Override
    public SplitEnumerator<NumberSequenceSplit, Collection<NumberSequenceSplit>> restoreEnumerator(
            SplitEnumeratorContext<NumberSequenceSplit> context, Collection<NumberSequenceSplit> checkpoint) {
        return splits.restoreEnumerator(context, checkpoint);
    }

    @Override
    public SimpleVersionedSerializer<NumberSequenceSplit> getSplitSerializer() {
        return splits.getSplitSerializer();
    }

    @Override
    public SimpleVersionedSerializer<Collection<NumberSequenceSplit>> getEnumeratorCheckpointSerializer() {
        return splits.getEnumeratorCheckpointSerializer();
    }
}
