package io.github.flinkunpack.table;

import static java.util.stream.Collectors.joining;
import static org.apache.flink.table.api.Expressions.$;
import static org.apache.flink.table.api.Expressions.call;
import static org.apache.flink.table.api.Expressions.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkunpack.SharedCluster;
import io.github.flinkunpack.datastream.KvToTable;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.flink.runtime.client.JobStatusMessage;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.table.api.Table;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.test.junit5.InjectMiniCluster;
import org.apache.flink.types.Row;
import org.apache.flink.util.CollectionUtil;
import org.junit.jupiter.api.Test;

class TableApiIT extends SharedCluster {
    private final TableEnvironment tables = TableEnvironment.create(settings());

    private static List<Row> rows(Table table) {
        return CollectionUtil.iteratorToList(table.execute().collect());
    }

    @Test
    void functionsAreCalledByNameAndByClass() {
        tables.loadModule("unpack", new UnpackModule());
        Table result = tables.fromValues(row(7, "//a/?k[]=1,//b/?k[]=2"))
                .as("id", "urls")
                .joinLateral(call(TransArrayFunction.class, 1, ",", $("id"), $("urls"))
                        .as("same", "url"))
                .select(
                        $("same"),
                        call("splituri", $("url"), "host"),
                        call(UriParamFunction.class, $("url"), "k[]").at(1));
        assertThat(rows(result)).containsExactly(Row.of(7, "a", "1"), Row.of(7, "b", "2"));
        assertThatThrownBy(() -> tables.fromValues("x").select(call("SPLITURI", $("f0"), "hots")))
                .rootCause()
                .hasMessageContainingAll("SPLITURI", "hots");
    }

    @Test
    void aListOfAMillionPiecesIsEmittedAsItIsCut() {
        TableEnvironment batch = TableEnvironment.create(settings("execution.runtime-mode", "BATCH"));
        batch.loadModule("unpack", new UnpackModule());
        assertThat(
                        rows(
                                batch.sqlQuery(
                                        "SELECT COUNT(*), MAX(pos) FROM (VALUES (999999), (0)) AS s(n), LATERAL TABLE(TRANS_ARRAY_INDEXED(0, ',', REPEAT('a,', n)))")))
                .containsExactly(Row.of(1_000_001L, 1_000_000));
    }

    @Test
    void kvToTableGivesRealColumns() {
        Table input = tables.fromValues(row(1, "1:1,2:2,x", "p:1", "not appended"), row(2, "3:3", "", ""))
                .as("id", "a", "b", "a_1");
        Table converted = KvToTable.builder()
                .kvColumns("a", "b")
                .appendColumns("id", "b")
                .zeroForAbsentKeys()
                .build()
                .convertTable(input);
        assertThat(converted.getResolvedSchema().getColumnNames())
                .containsExactly("a_1", "a_2", "a_3", "b_p", "id", "b", "a__unmapped", "b__unmapped");
        assertThat(rows(converted))
                .containsExactlyInAnyOrder(
                        Row.of(1.0, 2.0, 0.0, 1.0, 1, "p:1", "x", null), Row.of(0.0, 0.0, 3.0, 0.0, 2, "", null, null));
    }

    @Test
    void kvToTableTakesTheWidestTable() {
        Table input = tables.fromValues(
                        IntStream.range(0, 1201).mapToObj(i -> i + ":" + i).collect(joining(",")))
                .as("kv");
        Row row = rows(KvToTable.builder().kvColumns("kv").build().convertTable(input))
                .get(0);
        assertThat(List.of(row.getArity(), row.getField("kv_1199"), row.getField("kv__unmapped")))
                .isEqualTo(List.of(1201, 1199.0, "1200:1200"));
        assertThatThrownBy(() -> KvToTable.builder()
                        .kvColumns("kv")
                        .top1200(false)
                        .build()
                        .convertTable(input))
                .hasMessageContaining("top1200");
    }

    @Test
    void thePrefixJobOfAnEndlessTableIsCancelledAtItsBounds(@InjectMiniCluster MiniCluster cluster) throws Exception {
        tables.executeSql(
                "CREATE TABLE endless (n INT, kv AS CONCAT(CAST(n AS STRING), ':1')) WITH ('connector' = 'datagen', 'rows-per-second' = '100', 'fields.n.min' = '7', 'fields.n.max' = '7')");
        for (KvToTable.Builder bounded : List.of(
                KvToTable.builder().prefixRows(3).noPrefixWait(),
                KvToTable.builder().prefixWait(Duration.ofMillis(200)))) {
            assertThat(bounded.kvColumns("kv").build().keyMapOf(tables.from("endless")))
                    .hasToString("kv_7:7:double");
        }
        for (JobStatusMessage job : cluster.listJobs().get()) {
            assertThat(cluster.requestJobResult(job.getJobId())).succeedsWithin(Duration.ofMinutes(1));
        }
    }
}
