package io.github.flinkunpack.datastream;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkunpack.SharedCluster;
import io.github.flinkunpack.core.kvtable.KeyMap;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.MemorySize;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.core.execution.SavepointFormatType;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.testutils.CommonTestUtils;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.test.junit5.InjectMiniCluster;
import org.apache.flink.types.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The KV job from start to end, through failures and savepoints. Row {@code n} has the key {@code n / 50}. */
class KvJobIT extends SharedCluster {
    private static final int PREFIX = 120;
    private static final int LONG = 3000;
    private static final Path FIXTURES = Path.of("src/test/resources/fixtures").toAbsolutePath();

    private static KvToTable.Builder builder() {
        return KvToTable.builder().kvColumns("kv").appendColumns("id").prefixRows(PREFIX);
    }

    private static JobClient start(Script script, KvToTable.Builder builder, int parallelism, String... more)
            throws Exception {
        Configuration settings = settings(more);
        settings.setString("parallelism.default", String.valueOf(parallelism));
        settings.setString("pipeline.object-reuse", "true");
        StreamExecutionEnvironment environment = StreamExecutionEnvironment.getExecutionEnvironment(settings);
        // One row and one array serve every record, as object reuse allows.
        long[] id = new long[1];
        Row reused = Row.of(id, null);
        DataStream<Row> rows = environment
                .fromSource(new ScriptedSource(script), WatermarkStrategy.noWatermarks(), "numbers")
                .uid("numbers")
                .setParallelism(1)
                .map(
                        n -> {
                            id[0] = n;
                            reused.setField(1, n / 50 + ":" + n);
                            return reused;
                        },
                        Types.ROW_NAMED(new String[] {"id", "kv"}, Types.PRIMITIVE_ARRAY(Types.LONG), Types.STRING))
                .uid("rows")
                .setParallelism(1);
        KvStreams converted = builder.build().convert(rows);
        script.record("rows-out", converted.rows());
        script.record("key-maps", converted.keyMap());
        script.record(
                "windows",
                converted
                        .rows()
                        .map(row -> 1, Types.INT)
                        .uid("ones")
                        .keyBy(one -> one, Types.INT)
                        .window(TumblingEventTimeWindows.of(Duration.ofMillis(10)))
                        .reduce(Integer::sum)
                        .uid("window"));
        return environment.executeAsync();
    }

    private static void finish(JobClient job) throws Exception {
        job.getJobExecutionResult().get(2, TimeUnit.MINUTES);
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        for (int tries = 0; tries < 6000 && !condition.getAsBoolean(); tries++) {
            Thread.sleep(10);
        }
        assertThat(condition.getAsBoolean()).isTrue();
    }

    /** One row for each input row, one key map, and full windows: every row kept its timestamp, and none was late. */
    private static void assertConverted(Script script, int keys) {
        String map = IntStream.range(0, keys)
                .mapToObj(key -> "kv_" + key + ":" + key + ":double")
                .collect(joining(","));
        assertThat(script.<KeyMap>result("key-maps")).singleElement().hasToString(map);
        List<KvRow> rows = script.result("rows-out");
        assertThat(rows.stream()
                        .mapToLong(row -> ((long[]) row.getField("id"))[0])
                        .sorted()
                        .toArray())
                .isEqualTo(LongStream.range(0, script.total).toArray());
        for (KvRow row : rows) {
            long n = ((long[]) row.getField("id"))[0];
            assertThat(row.getDouble("kv_" + n / 50)).isEqualTo(n / 50 < keys ? Double.valueOf((double) n) : null);
            assertThat(row.getField("kv__unmapped")).isEqualTo(n / 50 < keys ? null : n / 50 + ":" + n);
        }
        assertThat(script.result("windows")).isEqualTo(Collections.nCopies(script.total / 10, 10));
    }

    @ParameterizedTest
    @CsvSource({"1,0,0", "3,0,0", "1,60,2", "3,60,2", "1,3000,3", "3,3000,3"})
    void inputThatIsEmptyShortOrLong(int parallelism, int rows, int keys) throws Exception {
        for (String mode : List.of("STREAMING", "BATCH")) {
            Script script = new Script(rows);
            finish(start(script, builder(), parallelism, "execution.runtime-mode", mode));
            assertConverted(script, keys);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void theWaitEndsThePrefixOfAnIdleSource(int parallelism) throws Exception {
        Script script = new Script(40);
        script.gate = 40;
        script.idles = true;
        JobClient job = start(script, builder().prefixWait(Duration.ofMillis(200)), parallelism);
        await(() -> script.result("rows-out").size() == 40
                && script.result("windows").size() == 4);
        script.gate = Script.OPEN;
        finish(job);
        assertConverted(script, 1);
    }

    @Test
    void theWaitDoesNotApplyInBatchMode() throws Exception {
        Script script = new Script(LONG);
        script.gate = 40;
        JobClient job = start(script, builder().prefixWait(Duration.ofMillis(1)), 1, "execution.runtime-mode", "BATCH");
        await(() -> script.emitted.get() == 40);
        Thread.sleep(200);
        script.gate = Script.OPEN;
        finish(job);
        assertConverted(script, 3);
    }

    @Test
    void theSizeEndsThePrefix() throws Exception {
        Script script = new Script(LONG);
        finish(start(script, builder().prefixRows(LONG).prefixSize(MemorySize.parse("1k")), 1));
        assertConverted(script, 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void anImportedMapIsExportedOnce(int parallelism) throws Exception {
        Script script = new Script(LONG);

        finish(start(script, builder().keyMap(KeyMap.parse("kv_0:0,kv_1:1")), parallelism));
        assertConverted(script, 2);
    }

    @ParameterizedTest
    @CsvSource({
        "1,60,70,false",
        "3,60,70,false",
        "1,60,2000,false",
        "3,60,2000,true",
        "1,1500,2000,false",
        "3,1500,2000,true"
    })
    void aFailureAfterACheckpoint(
            int parallelism, int checkpointAt, int failAt, String unaligned, @InjectMiniCluster MiniCluster cluster)
            throws Exception {
        Script script = new Script(LONG);
        script.gate = checkpointAt;
        script.failAt.set(failAt);
        JobClient job = start(
                script,
                builder(),
                parallelism,
                "execution.checkpointing.interval",
                "1h",
                "execution.checkpointing.unaligned.enabled",
                unaligned,
                "restart-strategy.type",
                "fixed-delay",
                "restart-strategy.fixed-delay.delay",
                "10ms");
        awaitGate(script, job, cluster);
        cluster.triggerCheckpoint(job.getJobID()).get();
        script.gate = Script.OPEN;
        finish(job);
        assertThat(script.failAt).hasValue(-1);
        assertConverted(script, 3);
    }

    @ParameterizedTest
    @CsvSource({"1,3,60", "3,1,60", "1,3,150", "3,1,150"})
    void aSavepointWithRescaling(
            int before, int after, int stopAt, @TempDir Path folder, @InjectMiniCluster MiniCluster cluster)
            throws Exception {
        Path savepoint = stopWithSavepoint(before, stopAt, folder, cluster);
        if (Boolean.getBoolean("fixtures.write") && before == 3) {
            Files.copy(
                    savepoint.resolve("_metadata"),
                    Files.createDirectories(FIXTURES.resolve("new-savepoint-" + stopAt))
                            .resolve("_metadata"));
        }
        assertResumes(savepoint, after);
    }

    @ParameterizedTest
    @ValueSource(strings = {"savepoint-1-during-prefix", "savepoint-1-after-prefix"})
    void releasedSavepointsOpenWhole(String name) throws Exception {
        assertResumes(FIXTURES.resolve(name), 2);
    }

    @Test
    void theWaitStartsAgainAfterARestore(@TempDir Path folder, @InjectMiniCluster MiniCluster cluster)
            throws Exception {
        Path savepoint = stopWithSavepoint(1, 60, folder, cluster);
        Script script = new Script(LONG);
        script.gate = 60;
        JobClient job = start(
                script,
                builder().prefixWait(Duration.ofMillis(200)),
                3,
                "execution.state-recovery.path",
                savepoint.toUri().toString());
        await(() -> script.result("rows-out").size() == 60);
        script.gate = Script.OPEN;
        finish(job);
        assertConverted(script, 2);
    }

    private static Path stopWithSavepoint(int parallelism, int stopAt, Path folder, MiniCluster cluster)
            throws Exception {
        Script script = new Script(LONG);
        script.gate = stopAt;
        JobClient job = start(script, builder(), parallelism);
        awaitGate(script, job, cluster);
        return Path.of(URI.create(job.stopWithSavepoint(false, folder.toUri().toString(), SavepointFormatType.CANONICAL)
                .get()));
    }

    private static void awaitGate(Script script, JobClient job, MiniCluster cluster) throws Exception {
        await(() -> script.emitted.get() == script.gate);
        CommonTestUtils.waitForAllTaskRunning(cluster, job.getJobID(), false);
    }

    private static void assertResumes(Path savepoint, int parallelism) throws Exception {
        Script script = new Script(LONG);
        // The job must not start from the beginning.
        script.failAt.set(0);
        finish(start(
                script,
                builder(),
                parallelism,
                "execution.state-recovery.path",
                savepoint.toUri().toString()));
        assertConverted(script, 3);
    }
}
