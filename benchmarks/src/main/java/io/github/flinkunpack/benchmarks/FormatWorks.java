package io.github.flinkunpack.benchmarks;

import static io.github.flinkunpack.benchmarks.Inputs.word;
import static java.util.Objects.requireNonNull;
import static org.apache.flink.api.common.RuntimeExecutionMode.BATCH;
import static org.apache.flink.api.common.RuntimeExecutionMode.STREAMING;

import io.github.flinkunpack.benchmarks.Inputs.Input;
import java.nio.file.Path;
import java.util.List;

/** The formats under Flink's default settings, and a format that parses nothing beside them. */
final class FormatWorks extends Works {
    static final String JSON = "'format' = 'json'";
    static final String RAW = "'format' = 'raw'";

    private static final String SIX =
            "remote_addr STRING, event_time TIMESTAMP_LTZ(3), path STRING, status INT, referer STRING, user_agent STRING";
    private static final String FIFTEEN =
            "remote_addr STRING, remote_user STRING, event_time TIMESTAMP_LTZ(3), request STRING,"
                    + " request_method STRING, path STRING, protocol STRING, request_path STRING, query STRING, status INT,"
                    + " body_bytes_sent BIGINT, referer STRING, user_agent STRING, raw_line STRING, parse_error STRING";
    private static final String FIVE = "SELECT remote_addr, path, status, referer, user_agent FROM t";
    private static final String SPLITTING = "`raw` and `SPLIT_INDEX`";
    private static final String MAIN = accessLog("main");
    private static final Input SHOP = Requests.as(Requests.MAIN);

    /** An event of Filebeat's filestream input, with the metadata that it has when no processor adds more. */
    private static final String FILEBEAT = """
            {"@timestamp":"<date>T<clock>.<ms>Z","@metadata":{"beat":"filebeat","type":"_doc","version":"8.15.0"},\
            "log":{"offset":<epoch>,"file":{"path":"/var/log/nginx/access.log","device_id":"2049","inode":"1311784"}},\
            "message":"%s","input":{"type":"filestream"},"ecs":{"version":"8.0.0"},"host":{"name":"web-1"},\
            "agent":{"ephemeral_id":"0a1b2c3d-4e5f-6071-8293-a4b5c6d7e8f9","id":"f9e8d7c6-b5a4-9382-7160-5f4e3d2c1b0a",\
            "name":"web-1","type":"filebeat","version":"8.15.0"}}""".formatted(Requests.MAIN.replace("\"", "\\\""));

    static final String NGINX_LINE = """
            {"time_iso8601":"<date>T<clock>+00:00","remote_addr":"<client>","remote_user":"","request_method":"<method>",\
            "request_uri":"<target>","server_protocol":"HTTP/1.1","status":<status>,"body_bytes_sent":<bytes>,\
            "http_referer":"<referer>","http_user_agent":"<agent>","request_time":0.<ms>}""";
    private static final String NGINX_PATTERN = """
            escape=json {"time_iso8601":"$time_iso8601","remote_addr":"$remote_addr","remote_user":"$remote_user",\
            "request_method":"$request_method","request_uri":"$request_uri","server_protocol":"$server_protocol",\
            "status":$status,"body_bytes_sent":$body_bytes_sent,"http_referer":"$http_referer",\
            "http_user_agent":"$http_user_agent","request_time":$request_time}""";

    static String accessLog(String pattern) {
        return "'format' = 'access-log', 'access-log.pattern' = '" + pattern + "'";
    }

    @Override
    void addAll(Path data) {
        section = Section.FORMATS;
        logMessages();
        keyValueMessages();
        List<Work> withCeilings =
                works.stream().filter(work -> !work.name().contains("`auto`")).toList();
        files();
        works.replaceAll(Work::inManual);
        section = Section.FORMAT_CEILINGS;
        for (Work real : withCeilings) {
            SqlSide ours = (SqlSide) real.ours();
            String columns = requireNonNull(ours.messages()).columns();
            add(
                    real.name(),
                    real.other(),
                    Mark.NONE,
                    ours.through(columns, "'format' = 'no-parsing'").unchecked(),
                    real.theirs());
        }
    }

    private void logMessages() {
        SqlSide ours = new SqlSide(SHOP, FIVE);
        SqlSide splitting = new SqlSide(SHOP, fiveBySplitting("s")).through("s STRING", RAW);
        add("six columns declared", SPLITTING, new Mark(4, 6), ours.through(SIX, MAIN), splitting);
        add("all fifteen declared", SPLITTING, new Mark(2.5, 4), ours.through(FIFTEEN, MAIN), splitting);
        add("six, with `auto`", SPLITTING, new Mark(3, 5), ours.through(SIX, accessLog("auto")), splitting);
        Input shipped = Requests.as(FILEBEAT);
        add(
                "six, inside Filebeat's JSON",
                "`json` and `SPLIT_INDEX`",
                new Mark(3, 5),
                new SqlSide(shipped, FIVE).through(SIX, MAIN),
                new SqlSide(shipped, fiveBySplitting("message")).through("message STRING", JSON));
        Input nginx = Requests.as(NGINX_LINE);
        add(
                "six, nginx's own JSON by key",
                "Flink's `json`",
                new Mark(1.5, 3),
                new SqlSide(nginx, FIVE).through(SIX, accessLog(NGINX_PATTERN)),
                new SqlSide(nginx, "SELECT remote_addr, request_uri, status, http_referer, http_user_agent FROM t")
                        .through(
                                "remote_addr STRING, time_iso8601 STRING, request_uri STRING, status INT, http_referer STRING, http_user_agent STRING",
                                JSON));
    }

    private void keyValueMessages() {
        Input pairs = Inputs.text(random -> "name:" + word(random, 4, 10) + ",age:" + random.nextInt(18, 90) + ",city:"
                + word(random, 4, 10) + ",level:" + random.nextInt(100) + ",score:" + Inputs.feature(random)
                + ",device:" + word(random, 4, 10));
        add(
                "three of six keys, `key-value`",
                "`raw`, one `STR_TO_MAP` and casts",
                new Mark(4, 8),
                new SqlSide(pairs, "SELECT age, city, score FROM t")
                        .through("age INT, city STRING, score DOUBLE", "'format' = 'key-value'"),
                new SqlSide(pairs, "SELECT CAST(m['age'] AS INT), m['city'], CAST(m['score'] AS DOUBLE)" + FROM_MAP)
                        .through("s STRING", RAW));
    }

    private void files() {
        LogFolder log = new LogFolder("shop", SHOP);
        add(
                "a file, fifteen declared",
                SPLITTING,
                new Mark(4, 7),
                new FileSide(log, FIFTEEN, MAIN, FIVE, STREAMING),
                new FileSide(log, "s STRING", RAW, fiveBySplitting("s"), STREAMING));
        if (DuckDbSide.isInstalled()) {
            add(
                    "a file, bytes by status, batch mode",
                    "DuckDB's `read_csv` on one thread",
                    new Mark(0.6, 1),
                    new FileSide(
                            log, FIFTEEN, MAIN, "SELECT status, SUM(body_bytes_sent) FROM t GROUP BY status", BATCH),
                    new DuckDbSide(log));
        }
    }
}
