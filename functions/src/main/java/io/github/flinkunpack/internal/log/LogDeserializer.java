package io.github.flinkunpack.internal.log;

import io.github.flinkunpack.core.Initializer;
import io.github.flinkunpack.core.log.LogColumn;
import io.github.flinkunpack.core.log.LogLine;
import io.github.flinkunpack.core.log.LogReader;
import io.github.flinkunpack.internal.row.LinesDeserializer;
import java.io.IOException;
import java.util.List;
import org.apache.flink.metrics.Counter;
import org.apache.flink.metrics.SimpleCounter;
import org.apache.flink.util.Collector;
import org.jspecify.annotations.Nullable;

/** Turns each line of a message into a record. */
public abstract class LogDeserializer<T> extends LinesDeserializer<T> {
    private static final long serialVersionUID = 2L;

    protected final LogSettings settings;

    private transient LogReader reader;
    private transient BadLines badLines;

    protected LogDeserializer(LogSettings settings) {
        this.settings = settings;
    }

    /** Prepares {@link #toRecord}, and returns the columns that it asks for. */
    protected abstract List<LogColumn> prepare();

    protected abstract T toRecord(LogLine line);

    /** How a user of this interface keeps or skips bad lines. */
    protected abstract String remedies();

    @Override
    @Initializer
    public final void open(InitializationContext context) {
        reader = new LogReader(settings.compile(), prepare());
        badLines = new BadLines(settings.badLines, counter(context), "", remedies());
    }

    private static Counter counter(InitializationContext context) {
        try {
            return context.getMetricGroup().counter("numBadLines");
        } catch (UnsupportedOperationException connectorHasNoMetrics) {
            return new SimpleCounter();
        }
    }

    @Override
    public final void deserialize(byte @Nullable [] message, Collector<T> out) throws IOException {
        if (message != null) {
            reader.readMessage(message, line -> {
                if (badLines.passes(line)) {
                    out.collect(toRecord(line));
                }
            });
        }
    }
}
