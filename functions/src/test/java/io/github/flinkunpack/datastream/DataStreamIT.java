package io.github.flinkunpack.datastream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkunpack.SharedCluster;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.functions.util.ListCollector;
import org.apache.flink.api.common.serialization.DeserializationSchema;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.metrics.Counter;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.metrics.SimpleCounter;
import org.apache.flink.metrics.groups.UnregisteredMetricsGroup;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.types.Row;
import org.apache.flink.types.RowKind;
import org.apache.flink.util.InstantiationUtil;
import org.apache.flink.util.SimpleUserCodeClassLoader;
import org.apache.flink.util.UserCodeClassLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The deserializer and {@link TransArray}, without Kryo. */
class DataStreamIT extends SharedCluster {
    private static final String GOOD =
            "192.0.2.1 - - [10/Oct/2026:13:55:36 +0000] \"GET /a?b HTTP/1.1\" 200 - \"-\" \"curl\" \"192.0.2.2\"";
    private static final byte[] MESSAGE = ("\uFEFF" + GOOD + " \r\n\r\nsecret\n" + GOOD).getBytes(UTF_8);

    private final Counter badLines = new SimpleCounter();

    private List<AccessLogEntry> read(AccessLogDeserializer deserializer, byte[] message) throws Exception {
        AccessLogDeserializer shipped = InstantiationUtil.clone(deserializer);
        shipped.open(new DeserializationSchema.InitializationContext() {
            @Override
            public MetricGroup getMetricGroup() {
                return new UnregisteredMetricsGroup() {
                    @Override
                    public Counter counter(String name) {
                        return badLines;
                    }
                };
            }

            @Override
            public UserCodeClassLoader getUserCodeClassLoader() {
                return SimpleUserCodeClassLoader.create(getClass().getClassLoader());
            }
        });
        List<AccessLogEntry> entries = new ArrayList<>();
        shipped.deserialize(message, new ListCollector<>(entries));
        return entries;
    }

    @Test
    void entriesCrossAShuffle() throws Exception {
        List<AccessLogEntry> entries = read(AccessLogDeserializer.of("main").keepingBadLines(), MESSAGE);
        assertThat(entries)
                .extracting(
                        entry -> entry.query,
                        entry -> entry.bodyBytesSent,
                        entry -> entry.variables,
                        entry -> entry.rawLine,
                        entry -> entry.eventTime)
                .startsWith(
                        org.assertj.core.groups.Tuple.tuple(
                                "b",
                                0L,
                                Map.of("http_x_forwarded_for", "192.0.2.2"),
                                null,
                                Instant.parse("2026-10-10T13:55:36Z")),
                        org.assertj.core.groups.Tuple.tuple(null, null, Map.of(), "secret", Instant.EPOCH));
        assertThat(entries.get(2)).isEqualTo(entries.get(0)).isEqualTo(new AccessLogParser("main").parse(GOOD));
        StreamExecutionEnvironment environment = StreamExecutionEnvironment.getExecutionEnvironment(settings());
        assertThat(environment.fromData(entries).rebalance().map(entry -> entry).executeAndCollect(9))
                .isEqualTo(entries);
    }

    @Test
    void badLinesAreSkippedAndCountedOrFail() throws Exception {
        assertThat(read(AccessLogDeserializer.of("main").skippingBadLines(), MESSAGE))
                .hasSize(2);
        assertThat(badLines.getCount()).isEqualTo(1);
        assertThat(read(AccessLogDeserializer.of("main"), null)).isEmpty();
        assertThatThrownBy(() -> read(AccessLogDeserializer.of("main"), MESSAGE))
                .hasMessageContainingAll("keepingBadLines", "skippingBadLines")
                .hasMessageNotContaining("secret");
    }

    @ParameterizedTest
    @ValueSource(strings = {"true", "false"})
    void transArrayKeepsKeysKindsAndEveryRow(String objectReuse) throws Exception {

        DataStream<Row> logins = StreamExecutionEnvironment.getExecutionEnvironment(
                        settings("pipeline.object-reuse", objectReuse))
                .fromData(1, 2)
                .map(
                        n -> n == 1 ? Row.ofKind(RowKind.UPDATE_BEFORE, "a,b", 1, "x") : Row.withNames(),
                        Types.ROW_NAMED(new String[] {"ips", "id", "times"}, Types.STRING, Types.INT, Types.STRING));
        assertThat(logins.flatMap(new TransArray(logins.getType(), List.of("id"), ",", List.of("ips", "times")))
                        .map(row -> row.getField("ips") + " " + row)
                        .executeAndCollect(9))
                .containsExactly("a -U[1, a, x]", "b -U[1, b, null]", "null +I[null, null, null]");
    }
}
