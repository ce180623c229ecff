package io.github.flinkunpack.datastream;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.lib.NumberSequenceSource;
import org.apache.flink.core.io.InputStatus;

/** Emits 0, 1, 2, ... as a {@link Script} allows, each with that timestamp and a watermark right behind it. */
final class ScriptedSource extends NumberSequenceSource {
    private static final long serialVersionUID = 1L;

    private final String script;

    ScriptedSource(Script script) {
        super(0, Integer.MAX_VALUE);
        this.script = script.id;
    }

    @Override
    public SourceReader<Long, NumberSequenceSplit> createReader(SourceReaderContext context) {
        Script steering = Script.of(script);
        return new SourceReader<>() {
            private int next = -1;

            @Override
            public void start() {
                if (next < 0) {
                    context.sendSplitRequest();
                }
            }

            @Override
            public InputStatus pollNext(ReaderOutput<Long> output) throws IOException {
                if (next < 0 || next >= steering.gate) {
                    if (next >= 0 && steering.idles) {
                        output.markIdle();
                    }
                    return InputStatus.NOTHING_AVAILABLE;
                }
                if (next >= steering.total) {
                    return InputStatus.END_OF_INPUT;
                }
                if (steering.failAt.compareAndSet(next, -1)) {
                    throw new IOException("A scripted failure");
                }
                output.collect((long) next, next);
                output.emitWatermark(new Watermark(next));
                steering.emitted.set(++next);
                return InputStatus.MORE_AVAILABLE;
            }

            @Override
            public CompletableFuture<Void> isAvailable() {
                return new CompletableFuture<Void>().completeOnTimeout(null, 5, TimeUnit.MILLISECONDS);
            }

            @Override
            public List<NumberSequenceSplit> snapshotState(long checkpoint) {
                return next < 0 ? List.of() : List.of(new NumberSequenceSplit("all", next, Integer.MAX_VALUE));
            }

            @Override
            public void addSplits(List<NumberSequenceSplit> splits) {
                next = (int) splits.get(0).from();
            }

            @Override
            public void notifyNoMoreSplits() {}

            @Override
            public void close() {}
        };
    }
}
