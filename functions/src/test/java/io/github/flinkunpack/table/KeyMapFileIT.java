package io.github.flinkunpack.table;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.apache.flink.table.api.Expressions.$;
import static org.apache.flink.table.api.Expressions.call;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkunpack.SharedCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.api.PlanReference;
import org.apache.flink.table.api.Table;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;
import org.apache.flink.types.Row;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A {@code key_map} that is the URI of a CSV file. */
class KeyMapFileIT extends SharedCluster {
    private final StreamTableEnvironment tables =
            StreamTableEnvironment.create(StreamExecutionEnvironment.getExecutionEnvironment(settings()));
    private Path file;
    private String query;

    @BeforeEach
    void writeKeyMap(@TempDir Path folder) throws IOException {
        file = Files.writeString(
                folder.resolve("my keys.csv"), "\uFEFFsep=;\r\ncol_name;col_index\r\nfile;/a\r\nb;2\r\n");
        tables.loadModule("unpack", new UnpackModule());
        query = ("SELECT t.*, KV_TO_VECTOR(kv, '%s')[2] FROM (VALUES ('/a:1,2:2'), ('x')) AS s(kv),"
                        + " LATERAL TABLE(KV_TO_TABLE(kv, '%s')) AS t")
                .formatted(file.toFile().toURI(), file.toUri());
    }

    @Test
    void theJobDoesNotNeedTheFile() throws Exception {
        DataStream<Row> planned = tables.toDataStream(tables.sqlQuery(query));
        Files.delete(file);
        assertThat(planned.executeAndCollect(9))
                .containsExactly(Row.of(1.0, 2.0, null, 2.0), Row.of(null, null, "x", null));
    }

    @Test
    void columnsMayBeRenamed() throws Exception {
        Table texts = tables.fromValues("2:5").as("kv");
        tables.createTemporaryView("texts", texts);
        String sql = "SELECT y FROM texts, LATERAL TABLE(KV_TO_TABLE(kv, '%s')) AS t(x, y, z)".formatted(file.toUri());
        tables.executeSql("CREATE TABLE sink (y DOUBLE) WITH ('connector' = 'blackhole')");
        tables.executePlan(PlanReference.fromJsonString(
                        tables.compilePlanSql("INSERT INTO sink " + sql).asJsonString()))
                .await();
        Table joined = texts.joinLateral(
                        call("KV_TO_TABLE", $("kv"), file.toUri().toString()).as("x", "y", "z"))
                .select($("y"));
        assertThat(tables.toDataStream(joined.unionAll(tables.sqlQuery(sql))).executeAndCollect(9))
                .containsExactly(Row.of(5.0), Row.of(5.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"file,/a\nb,2\nc,3", "b,2\nfile,/a", "b,2\nc,3"})
    void aCompiledPlanNoticesThatTheColumnsHaveChanged(String rows) throws IOException {
        tables.executeSql(
                "CREATE TABLE sink (a DOUBLE, b DOUBLE, u STRING, v DOUBLE) WITH ('connector' = 'blackhole')");
        String plan = tables.compilePlanSql("INSERT INTO sink " + query).asJsonString();
        Files.writeString(file, "col_name,col_index\n" + rows);
        assertThatThrownBy(() ->
                        tables.executePlan(PlanReference.fromJsonString(plan)).await())
                .rootCause()
                .hasMessageContaining("compile the plan again");
    }

    @Test
    void aFileThatIsNoKeyMapIsRefusedWhilePlanning() throws IOException {
        Files.writeString(file, "col_name,col_index\na,1", UTF_16);
        assertRefused("not UTF-8");
        Files.writeString(file, "col_name,col_index\n");
        assertRefused("no row below its header");
        Files.writeString(file, "col_name,col_index,kv_column\nx,1,a\ny,1,b");
        assertRefused("KV columns 'a', 'b'");
        Files.delete(file);
        assertRefused("cannot be read");
    }

    private void assertRefused(String fault) {
        assertThatThrownBy(() -> tables.explainSql(query)).rootCause().hasMessageContainingAll("key_map", fault);
    }
}
