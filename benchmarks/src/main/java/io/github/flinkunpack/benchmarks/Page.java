package io.github.flinkunpack.benchmarks;

import com.google.errorprone.annotations.FormatMethod;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.flink.runtime.util.EnvironmentInformation;

/** The results as Markdown: printed as they come, and written into the performance page. */
final class Page {
    private static final String START = "<!-- results -->\n";
    private static final String END = "<!-- /results -->";

    /** Each side's figures, as {@link Work.Side#measure} gives them. */
    @SuppressWarnings("ArrayRecordComponent") // Results are never compared.
    record Result(Work work, double[] ours, double[] theirs, double ratioWithoutReuse) {
        double ratio() {
            return ours[0] / theirs[0];
        }
    }

    private final StringBuilder text = new StringBuilder();
    private String section = "";

    Page(long seed) throws IOException {
        Path cpus = Path.of("/proc/cpuinfo");
        String cpu = (Files.exists(cpus) ? Files.readAllLines(cpus) : List.<String>of())
                .stream()
                        .filter(line -> line.startsWith("model name"))
                        .map(line -> line.replaceFirst(".*: ", ""))
                        .findFirst()
                        .orElse(System.getProperty("os.arch"));
        print(
                "Measured on %d cores (%s), %s, Java %s, Flink %s, with seed %d.",
                Runtime.getRuntime().availableProcessors(),
                cpu,
                System.getProperty("os.name"),
                System.getProperty("java.version"),
                EnvironmentInformation.getVersion(),
                seed);
    }

    void add(Result result) {
        Work work = result.work();
        boolean growth = work.section().equals(Works.GROWTH);
        if (!section.equals(work.section())) {
            print("\n### %s\n", work.section());
            print(
                    "%s",
                    growth
                            ? "| ten times | rows/s before | rows/s after | time a row |\n| --- | ---: | ---: | ---: |"
                            : "| work | against | our rows/s | its rows/s | ratio | goal | also |\n| --- | --- | ---: | ---: | ---: | ---: | --- |");
        }
        section = work.section();
        if (growth) {
            print("| %s | %s | %s | %.1f× |", work.name(), rate(result.ours()), rate(result.theirs()), result.ratio());
            return;
        }
        String goal = work.goal() == 0
                ? ""
                : String.valueOf(work.goal()).replace(".0", "") + (result.ratio() < work.goal() ? "× missed" : "×");
        String also = result.ours().length > 1
                ? String.format(Locale.ROOT, "%,.0f against %,.0f bytes a row", result.ours()[1], result.theirs()[1])
                : Double.isNaN(result.ratioWithoutReuse())
                        ? ""
                        : String.format(Locale.ROOT, "%.1f× without reuse", result.ratioWithoutReuse());
        print(
                "| %s | %s | %s | %s | **%.2f×** | %s | %s |",
                work.name(), work.other(), rate(result.ours()), rate(result.theirs()), result.ratio(), goal, also);
    }

    void addDemo(Map<String, Double> seconds) {
        print("\n### The demo\n\n| run, with a 1 GiB heap | seconds |\n| --- | ---: |");
        seconds.forEach((name, time) -> print("| %s | %.0f |", name, time));
    }

    private static String rate(double[] figures) {
        return String.format(Locale.ROOT, "%,d", new BigDecimal(figures[0], new MathContext(3)).longValue());
    }

    @FormatMethod
    private void print(String format, Object... values) {
        String line = String.format(Locale.ROOT, format, values);
        System.out.println(line);
        text.append(line).append('\n');
    }

    /** A run of every row replaces all results; a run of some replaces or adds those rows. */
    void write(Path docs, boolean everyRow) throws IOException {
        Path page = docs.resolve("performance.md");
        String old = Files.readString(page);
        int from = old.indexOf(START) + START.length();
        int to = old.indexOf(END);
        String shown = everyRow || from == to ? text.toString() : withNewRows(old.substring(from, to));
        Files.writeString(page, old.substring(0, from) + shown + old.substring(to));
        Files.writeString(docs.resolve("speed.svg"), Chart.of(shown));
    }

    private String withNewRows(String old) {
        StringBuilder shown = new StringBuilder(old);
        int section = 0;
        for (String line : text.toString().lines().toList()) {
            if (line.startsWith("### ")) {
                if (shown.indexOf(line + "\n") < 0) {
                    shown.append("\n").append(line).append("\n\n");
                }
                section = shown.indexOf(line + "\n");
            } else if (line.startsWith("| ")) {
                int row = shown.indexOf(line.substring(0, line.indexOf(" | ") + 2), section);
                int sectionEnd = shown.indexOf("\n### ", section);

                if (row < 0 || (sectionEnd >= 0 && row > sectionEnd)) {
                    shown.insert(sectionEnd < 0 ? shown.length() : sectionEnd, line + "\n");
                } else {
                    shown.replace(row, shown.indexOf("\n", row), line);
                }
            }
        }
        return shown.toString();
    }
}
