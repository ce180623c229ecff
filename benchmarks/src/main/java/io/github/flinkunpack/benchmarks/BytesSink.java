package io.github.flinkunpack.benchmarks;

import java.io.IOException;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.apache.flink.core.memory.DataOutputSerializer;

/** Turns every record into bytes, as any real sink must, and then drops them. */
final class BytesSink<T> implements Sink<T> {
    private static final long serialVersionUID = 1L;

    private final TypeSerializer<T> serializer;

    BytesSink(TypeSerializer<T> serializer) {
        this.serializer = serializer;
    }

    @Override
    public SinkWriter<T> createWriter(WriterInitContext context) {
        TypeSerializer<T> own = serializer.duplicate();
        DataOutputSerializer bytes = new DataOutputSerializer(1 << 16);
        return new SinkWriter<>() {
            @Override
            public void write(T record, Context unused) throws IOException {
                bytes.clear();
                own.serialize(record, bytes);
            }

            @Override
            public void flush(boolean endOfInput) {}

            @Override
            public void close() {}
        };
    }
}
