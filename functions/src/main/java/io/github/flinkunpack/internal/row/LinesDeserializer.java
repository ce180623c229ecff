package io.github.flinkunpack.internal.row;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.functions.util.ListCollector;
import org.apache.flink.api.common.serialization.DeserializationSchema;
import org.apache.flink.util.Collector;
import org.jspecify.annotations.Nullable;

/** A deserializer of messages that may hold several lines, each of which is a record. */
public abstract class LinesDeserializer<T> implements DeserializationSchema<T> {
    private static final long serialVersionUID = 1L;

    @Override
    public abstract void deserialize(byte @Nullable [] message, Collector<T> out) throws IOException;

    @Override
    public final @Nullable T deserialize(byte @Nullable [] message) throws IOException {
        List<T> records = new ArrayList<>(1);
        deserialize(message, new ListCollector<>(records));
        if (records.size() > 1) {
            throw new IOException(
                    "The message holds " + records.size() + " lines, but this connector takes one record a message.");
        }
        return records.isEmpty() ? null : records.get(0);
    }

    @Override
    public final boolean isEndOfStream(T record) {
        return false;
    }
}
