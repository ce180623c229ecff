package io.github.flinkunpack.benchmarks;

import static io.github.flinkunpack.benchmarks.Inputs.join;
import static io.github.flinkunpack.benchmarks.Inputs.text;
import static io.github.flinkunpack.benchmarks.Inputs.word;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkunpack.benchmarks.Inputs.Input;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.Function;

/** The tuple forms, and one row or two for each of the other SQL functions. */
final class FunctionWorks extends Works {
    @Override
    void addAll(Path data) {
        tuples();
        otherFunctions();
        featureRows();
    }

    private void tuples() {
        section = Section.TUPLES;
        tuple("SPLITURI", "", URLS, "host", "path", "query", "scheme", "port", "fragment");
        tuple("SPLITQUERY", "", QUERIES, "q", "utm_source", "page", "lang", "gclid", "ref");
        tuple("KEYVALUE", "';', ':', ", PAIRS, "name", "age", "score", "city", "level", "device");
    }

    private void tuple(String function, String delimiters, Input input, String... names) {
        for (int count : new int[] {3, 6}) {
            String lateral = " FROM t, LATERAL TABLE(%s_TUPLE(s, %s%s)) AS r"
                    .formatted(function, delimiters, join(count, ", ", i -> "'" + names[i] + "'"));
            String calls = join(count, ", ", i -> "%s(s, %s'%s')".formatted(function, delimiters, names[i]));
            String name = "`%s_TUPLE`, %d values".formatted(function, count);
            sql(
                    name + " added to the row",
                    "our scalar calls",
                    Mark.NONE,
                    input,
                    "SELECT *" + lateral,
                    "SELECT s, " + calls + " FROM t");
            sql(name, "our scalar calls", Mark.NONE, input, "SELECT r.*" + lateral, "SELECT " + calls + " FROM t");
        }
    }

    private void otherFunctions() {
        section = Section.OTHER_FUNCTIONS;
        Input plainQueries = text(random -> Inputs.query(random, 8, () -> word(random, 4, 14)));
        Input links =
                text(random -> "https://" + Inputs.host(random) + Inputs.path(random) + "?" + Inputs.query(random, 3));
        Input addresses = text(Inputs::address);
        Input logfmt = text(random -> Inputs.pairs(random, 8, " ", "="));
        scalar(
                "`SPLITQUERY`, a map",
                "`STR_TO_MAP`",
                Mark.goal(4),
                plainQueries,
                "SPLITQUERY(s)",
                "STR_TO_MAP(s, '&', '=')");
        scalar(
                "`SPLITQUERY_ALL`",
                "`REGEXP_EXTRACT_ALL`",
                Mark.goal(4),
                plainQueries,
                "SPLITQUERY_ALL(s, 'q')",
                "REGEXP_EXTRACT_ALL(s, '(?:^|&)q=([^&]*)', 1)");
        scalar(
                "`URI_DECODE`",
                "`URL_DECODE`",
                Mark.goal(4),
                text(random -> Inputs.path(random) + "/" + URLEncoder.encode(Inputs.otherScript(random), UTF_8)),
                "URI_DECODE(s)",
                "URL_DECODE(s)");
        scalar(
                "`URI_DECODE`, GBK",
                "`URLDecoder`",
                Mark.NONE,
                text(random -> URLEncoder.encode(Inputs.otherScript(random), JdkWays.GBK)),
                "URI_DECODE(s, 'GBK')",
                "JDK_GBK(s)");
        scalar(
                "`URI_PARAM`",
                "`URL_DECODE(PARSE_URL())`",
                Mark.goal(4),
                links,
                "URI_PARAM(s, 'q')",
                "URL_DECODE(PARSE_URL(s, 'QUERY', 'q'))");
        scalar(
                "`SPLITPATH`, one segment",
                "`SPLIT_INDEX`",
                Mark.goal(4),
                PATHS,
                "SPLITPATH(s, 2)",
                "SPLIT_INDEX(s, '/', 2)");
        scalar(
                "`SPLITPATH`, all segments of a request target",
                "`SPLIT_INDEX`, `SPLIT` and `ARRAY_REMOVE`",
                Mark.goal(4),
                text(Inputs::target),
                "SPLITPATH(s)",
                "ARRAY_REMOVE(SPLIT(SPLIT_INDEX(s, '?', 0), '/'), '')");
        scalar(
                "`SPLITPATH`, all segments of a bare `a/b`",
                "`SPLIT`",
                Mark.goal(4),
                text(random -> Inputs.path(random).substring(1)),
                "SPLITPATH(s)",
                "SPLIT(s, '/')");
        scalar(
                "`PATH_TEMPLATE`",
                "`REGEXP_REPLACE`",
                Mark.goal(4),
                PATHS,
                "PATH_TEMPLATE(s)",
                "REGEXP_REPLACE(s, '/([0-9]+|[0-9a-fA-F]{16,}|[0-9a-fA-F-]{36})(?=/|$)', '/:id')");
        scalar(
                "`UDF_GET_URL_CHAR`",
                "`REGEXP_EXTRACT`",
                Mark.goal(4),
                text(random -> "https://" + Inputs.host(random) + "/" + join(4, "-", i -> word(random, 1, 8)) + ".htm"),
                "UDF_GET_URL_CHAR(s, 2)",
                "REGEXP_EXTRACT(s, '-([^-/]*)-[^-/]*\\.htm', 1)");
        scalar(
                "`URI_REMOVE_PARAMS`",
                "`REGEXP_REPLACE` twice",
                Mark.goal(4),
                links,
                "URI_REMOVE_PARAMS(s, 'utm_*')",
                "REGEXP_REPLACE(REGEXP_REPLACE(s, '(?i)(?<=[?&])utm_[^&]*&?', ''), '[?&]$', '')");
        scalar(
                "`URI_KEEP_PARAMS`",
                "`SPLIT_INDEX` and `REGEXP_EXTRACT`",
                Mark.goal(4),
                links,
                "URI_KEEP_PARAMS(s, 'page')",
                "SPLIT_INDEX(s, '?', 0) || '?' || REGEXP_EXTRACT(s, '[?&](page=[^&]*)', 1)");
        scalar(
                "`REGISTRABLE_DOMAIN`",
                "a regex that knows one suffix",
                Mark.NONE,
                text(Inputs::host),
                "REGISTRABLE_DOMAIN(s)",
                "REGEXP_EXTRACT(s, '([^.]+\\.(co\\.uk|[^.]+))$', 1)");
        scalar(
                "`IP_MASK`",
                "a regex for IPv4 only",
                Mark.NONE,
                addresses,
                "IP_MASK(s, 24, 48)",
                "REGEXP_REPLACE(s, '\\.[0-9]+$', '.0')");
        scalar(
                "`IP_IN_CIDR`",
                "`LIKE`, for one IPv4 /8",
                new Mark(1, 1.5),
                addresses,
                "IP_IN_CIDR(s, '10.0.0.0/8')",
                "s LIKE '10.%'");
        ceiling("SELECT ALWAYS_TRUE(s) FROM t");
        scalar(
                "`CLIENT_IP`",
                "`SPLIT_INDEX`, with no check",
                new Mark(1, 1.5),
                text(random -> Inputs.address(random) + ", 10.0.0.2"),
                "CLIENT_IP('10.0.0.1', s, '10.0.0.0/8')",
                "SPLIT_INDEX(s, ',', 0)");
        ceiling("SELECT HEAD_OF(s, 13) FROM t");
        scalar("`KEYVALUE_MAP`", "`STR_TO_MAP`", Mark.goal(4), PAIRS, "KEYVALUE_MAP(s)", "STR_TO_MAP(s, ';', ':')");
        scalar(
                "`SPLITLOGFMT`, one key",
                "`REGEXP_EXTRACT`",
                Mark.goal(4),
                logfmt,
                "SPLITLOGFMT(s, 'level')",
                "REGEXP_EXTRACT(s, '(?:^| )level=([^ ]*)', 1)");
        scalar(
                "`SPLITLOGFMT`, a map",
                "`STR_TO_MAP`",
                Mark.goal(4),
                logfmt,
                "SPLITLOGFMT(s)",
                "STR_TO_MAP(s, ' ', '=')");
        scalar(
                "`ACCESS_LOG_TIME`",
                "`substring` and a `DateTimeFormatter`",
                Mark.goal(4),
                LINES,
                "ACCESS_LOG_TIME(s)",
                "JDK_LOG_TIME(s)");
        sql(
                "`TRANS_ARRAY_INDEXED`",
                "`UNNEST WITH ORDINALITY`",
                Mark.NONE,
                Inputs.lists(1, 7),
                "SELECT r.* FROM t, LATERAL TABLE(TRANS_ARRAY_INDEXED(1, ',', s, a)) AS r",
                "SELECT i, s, x FROM t CROSS JOIN UNNEST(SPLIT(a, ',')) WITH ORDINALITY AS u(x, i)");
        sql(
                "`TRANS_COLS`",
                "`UNNEST(ARRAY[]) WITH ORDINALITY`",
                Mark.goal(1.5),
                Inputs.lists(2, 1),
                "SELECT r.* FROM t, LATERAL TABLE(TRANS_COLS(1, s, a, b)) AS r",
                "SELECT i, s, x FROM t CROSS JOIN UNNEST(ARRAY[a, b]) WITH ORDINALITY AS u(x, i)");
        tableToKv("`TABLE_TO_KV`, six features", Inputs::feature);
        tableToKv("`TABLE_TO_KV`, six doubles of 17 digits", random -> String.valueOf(random.nextDouble(1, 100)));
        add(
                "`KV_KEY_MAP`",
                "`COLLECT` of `STR_TO_MAP`'s keys",
                Mark.goal(4),
                new SqlSide(KV, "SELECT KV_KEY_MAP(s, 'kv') FROM t").unchecked(),
                new SqlSide(KV, "SELECT COLLECT(k) FROM t, UNNEST(STR_TO_MAP(s, ',', ':')) AS u(k, v)").unchecked());
    }

    private void featureRows() {
        sql(
                "`KV_TO_VECTOR`, 13 numbers",
                "one `STR_TO_MAP` and casts",
                Mark.KV_COLUMNS,
                KV,
                "SELECT KV_TO_VECTOR(s, '" + keyMap(13) + "') FROM t",
                "SELECT ARRAY[" + CASTS + "]" + FROM_MAP);
        ceiling("SELECT KV_VECTOR(s) FROM t");
        sql(
                "`PARSE_LIBSVM`, label and features",
                "`SPLIT_INDEX` and `SUBSTRING`",
                Mark.USUAL,
                text(random -> (random.nextBoolean() ? "+1 " : "-1 ")
                        + Inputs.kv(random, 13, 13).replace(',', ' ')),
                "SELECT p.label, p.features FROM t, LATERAL TABLE(PARSE_LIBSVM(s)) AS p",
                "SELECT CAST(SPLIT_INDEX(s, ' ', 0) AS DOUBLE), SUBSTRING(s FROM POSITION(' ' IN s) + 1) FROM t");
    }

    private void tableToKv(String name, Function<Random, String> number) {
        scalar(
                name,
                "`CONCAT_WS` and casts",
                Mark.goal(4),
                Inputs.numbers(6, number),
                "TABLE_TO_KV(',', ':', " + join(6, ", ", i -> "'k" + i + "', " + SqlSide.COLUMNS.get(i)) + ")",
                "CONCAT_WS(',', "
                        + join(6, ", ", i -> "'k" + i + ":' || CAST(" + SqlSide.COLUMNS.get(i) + " AS STRING)") + ")");
    }
}
