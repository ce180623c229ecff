package io.github.flinkunpack.benchmarks;

import static io.github.flinkunpack.benchmarks.Inputs.join;
import static io.github.flinkunpack.benchmarks.Inputs.text;
import static io.github.flinkunpack.benchmarks.Inputs.word;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkunpack.benchmarks.Inputs.Input;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;

/** The main SQL functions: on usual inputs, on others, on growing ones, and beside a function that parses nothing. */
final class SqlWorks extends Works {
    private static final String URL_PARTS =
            "SELECT SPLITURI(s, 'host'), SPLITURI(s, 'path'), SPLITURI(s, 'query') FROM t";
    private static final String TWO_PARAMETERS = "SELECT SPLITQUERY(s, 'q'), SPLITQUERY(s, 'utm_source') FROM t";
    private static final String FIVE_COLUMNS =
            "SELECT remote_addr, path, status, referer, user_agent FROM t, LATERAL TABLE(PARSE_ACCESS_LOG(s))";
    private static final String ONE_KEY = "SELECT KEYVALUE(s, 'score') FROM t";
    private static final String ONE_LIST = "SELECT r.* FROM t, LATERAL TABLE(TRANS_ARRAY(1, ',', s, a)) AS r";

    @Override
    void addAll(Path data) {
        headline();
        ceilings();
        otherInputs(data);
        growth();
    }

    private void url(String name, Input input) {
        sql(
                name,
                "`PARSE_URL` three times",
                Mark.goal(4),
                input,
                URL_PARTS,
                "SELECT PARSE_URL(s, 'HOST'), PARSE_URL(s, 'PATH'), PARSE_URL(s, 'QUERY') FROM t");
    }

    private void parameters(String name, Mark mark, Input input) {
        sql(
                name,
                "`URL_DECODE(REGEXP_EXTRACT())` twice",
                mark,
                input,
                TWO_PARAMETERS,
                "SELECT " + parameter("s", "q") + ", " + parameter("s", "utm_source") + " FROM t");
    }

    private void logLine(String name, Input input, String ours) {
        sql(name, "`SPLIT_INDEX` five times", Mark.goal(7), input, ours, fiveBySplitting("s"));
    }

    private static String kvToTable(int columns) {
        return "SELECT " + join(13, ", ", i -> "kv_" + (i + 1)) + " FROM t, LATERAL TABLE(KV_TO_TABLE(s, '"
                + keyMap(columns) + "'))";
    }

    private void headline() {
        section = Section.SQL;
        url("host, path and query of a URL", URLS);
        change(Work::inManual);
        parameters("two parameters, long queries", Mark.goal(15), QUERIES);
        change(Work::inManual);
        parameters("two parameters, short queries", Mark.goal(8), text(random -> Inputs.query(random, 1)));
        logLine("five columns of a log line", LINES, FIVE_COLUMNS);
        sql(
                "one key of eight",
                "`REGEXP_EXTRACT`",
                Mark.goal(12),
                PAIRS,
                ONE_KEY,
                "SELECT REGEXP_EXTRACT(s, '(?:^|;)score:([^;]*)', 1) FROM t");
        sql(
                "`TRANS_ARRAY`, two lists",
                "`UNNEST WITH ORDINALITY` and an index",
                Mark.NONE,
                Inputs.lists(2, 7),
                "SELECT r.* FROM t, LATERAL TABLE(TRANS_ARRAY(1, ',', s, a, b)) AS r",
                "SELECT s, x, bs[i] FROM (SELECT s, a, SPLIT(b, ',') AS bs FROM t) CROSS JOIN UNNEST(SPLIT(a, ',')) WITH ORDINALITY AS u(x, i)");
        sql(
                "`TRANS_ARRAY`, one list",
                "`UNNEST(SPLIT())`",
                Mark.NONE,
                Inputs.lists(1, 7),
                ONE_LIST,
                "SELECT s, x FROM t CROSS JOIN UNNEST(SPLIT(a, ',')) AS u(x)");
        sql(
                "`KV_TO_TABLE`, 13 columns",
                "one `STR_TO_MAP` and casts",
                Mark.KV_COLUMNS,
                KV,
                kvToTable(13),
                castsOfMap());
        works.replaceAll(Work::alsoWithoutReuse);
    }

    /** Each headline row again, with a function that parses nothing in place of ours. */
    private void ceilings() {
        List<String> queries = List.of(
                "SELECT HEAD_OF(s, 17), HEAD_OF(s, 18), HEAD_OF(s, 7) FROM t",
                "SELECT HEAD_OF(s, 9), HEAD_OF(s, 10) FROM t",
                "SELECT HEAD_OF(s, 9), HEAD_OF(s, 10) FROM t",
                "SELECT r.* FROM t, LATERAL TABLE(LOG_ROW(s)) AS r",
                "SELECT HEAD_OF(s, 6) FROM t",
                "SELECT r.* FROM t, LATERAL TABLE(TWO_LIST_ROWS(s, a, b)) AS r",
                "SELECT r.* FROM t, LATERAL TABLE(ONE_LIST_ROWS(s, a)) AS r",
                "SELECT r.* FROM t, LATERAL TABLE(KV_ROW(s)) AS r");
        for (int i = 0; i < queries.size(); i++) {
            ceiling(works.get(i), queries.get(i));
        }
    }

    private void otherInputs(Path data) {
        section = Section.OTHER_INPUTS;
        url(
                "URLs in other scripts",
                text(random -> "https://" + Inputs.host(random) + "/" + Inputs.otherScript(random) + "?q="
                        + Inputs.otherScript(random)));
        parameters(
                "two parameters, all escaped",
                Mark.goal(15),
                text(random -> Inputs.query(random, 8, () -> URLEncoder.encode(Inputs.otherScript(random), UTF_8))));
        logLine(
                "log lines in other scripts",
                text(random -> Inputs.logLine(random, 1, () -> Inputs.otherScript(random))),
                FIVE_COLUMNS);
        if (Files.isDirectory(data)) {
            url("real URLs", Inputs.file(data.resolve("urls.txt"), url -> url));
            logLine("real Apache lines", Inputs.file(data.resolve("apache-10k.log"), line -> line), FIVE_COLUMNS);
            sql(
                    "real LIBSVM rows",
                    "one `STR_TO_MAP` and casts",
                    Mark.KV_COLUMNS,
                    Inputs.file(
                            data.resolve("heart_scale.libsvm"),
                            line -> line.substring(3).strip().replace(' ', ',')),
                    kvToTable(13),
                    castsOfMap());
        }
    }

    /** The ratio is that of the times: ten times the input should cost at most about ten times as much. */
    private void growth() {
        section = Section.GROWTH;
        grow(
                "a log line's length",
                FIVE_COLUMNS,
                scale -> text(random -> Inputs.logLine(random, 10 * scale, () -> word(random, 3, 9))));
        grow("a query's items", TWO_PARAMETERS, scale -> text(random -> Inputs.query(random, 20 * scale)));
        grow(
                "a map's keys",
                "SELECT KEYVALUE_MAP(s) FROM t",
                scale -> text(random -> Inputs.pairs(random, 50 * scale, ";", ":")));
        grow("a list's pieces", ONE_LIST, scale -> Inputs.lists(1, 50 * scale));
        grow("a KV row's items", kvToTable(1200), scale -> text(random -> Inputs.kv(random, 100 * scale, 1200)));
    }

    private void grow(String what, String query, IntFunction<Input> input) {
        add(
                what,
                "ten times as much",
                Mark.NONE,
                new SqlSide(input.apply(1), query).unchecked(),
                new SqlSide(input.apply(10), query).unchecked());
    }
}
