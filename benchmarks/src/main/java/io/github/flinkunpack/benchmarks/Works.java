package io.github.flinkunpack.benchmarks;

import static io.github.flinkunpack.benchmarks.Inputs.join;
import static io.github.flinkunpack.benchmarks.Inputs.text;

import io.github.flinkunpack.benchmarks.Inputs.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/** The rows on one subject, and what the subjects share. Queries read the table {@code t(s, a, b, ...)}. */
abstract class Works {
    static final Input URLS = text(Inputs::url);
    static final Input QUERIES = text(random -> Inputs.query(random, 8));
    static final Input LINES = text(Inputs::logLine);
    static final Input PAIRS = text(random -> Inputs.pairs(random, 8, ";", ":"));
    static final Input PATHS = text(Inputs::path);
    static final Input KV = text(random -> Inputs.kv(random, 13, 13));

    static final String CASTS = join(13, ", ", i -> "CAST(m['" + (i + 1) + "'] AS DOUBLE)");

    /** Flink would build the map again for each key that is read, unless it comes from a join. */
    static final String FROM_MAP = " FROM t, UNNEST(ARRAY[STR_TO_MAP(s, ',', ':')]) AS u(m)";

    final List<Work> works = new ArrayList<>();
    Section section = Section.SQL;

    /** Everything that is timed, but the demo. Rows whose data or program is missing are left out. */
    static List<Work> all(Path data) {
        List<Work> all = new ArrayList<>();
        for (Works subject : List.of(
                new FormatWorks(),
                new PresetWorks(),
                new SqlWorks(),
                new ClientWorks(),
                new JavaWorks(),
                new ConnectorWorks(),
                new FunctionWorks())) {
            subject.addAll(data);
            all.addAll(subject.works);
        }
        all.sort(Comparator.comparing(Work::section));
        return all;
    }

    abstract void addAll(Path data);

    final void add(String name, String other, Mark mark, Work.Side ours, Work.Side theirs) {
        works.add(new Work(section, name, other, mark, ours, theirs));
    }

    /** Changes the row that was added last. */
    final void change(UnaryOperator<Work> change) {
        works.add(change.apply(works.remove(works.size() - 1)));
    }

    /** Adds the ceiling of the row that was added last. */
    final void ceiling(String query) {
        ceiling(works.get(works.size() - 1), query);
    }

    /** Adds a row once more, as a ceiling: with this query, whose function parses nothing, in place of ours. */
    final void ceiling(Work real, String query) {
        works.add(new Work(
                Section.CEILINGS,
                real.name(),
                real.other(),
                Mark.NONE,
                new SqlSide(((SqlSide) real.ours()).input(), query).unchecked(),
                real.theirs()));
    }

    final void sql(String name, String other, Mark mark, Input input, String ours, String theirs) {
        add(name, other, mark, new SqlSide(input, ours), new SqlSide(input, theirs));
    }

    final void scalar(String name, String other, Mark mark, Input input, String ours, String theirs) {
        sql(name, other, mark, input, "SELECT " + ours + " FROM t", "SELECT " + theirs + " FROM t");
    }

    static String parameter(String query, String key) {
        return "URL_DECODE(REGEXP_EXTRACT(%s, '(?:^|&)%s=([^&]*)', 1))".formatted(query, key);
    }

    static String keyMap(int columns) {
        return join(columns, ",", i -> "kv_" + (i + 1) + ":" + (i + 1));
    }

    /** Five columns of a combined log line, with no check of the line. */
    static String fiveBySplitting(String line) {
        return "SELECT SPLIT_INDEX(%1$s, ' ', 0), SPLIT_INDEX(%1$s, ' ', 6), TRY_CAST(SPLIT_INDEX(%1$s, ' ', 8) AS INT), SPLIT_INDEX(%1$s, '\"', 3), SPLIT_INDEX(%1$s, '\"', 5) FROM t"
                .formatted(line);
    }

    static String castsOfMap() {
        return "SELECT " + CASTS + FROM_MAP;
    }
}
