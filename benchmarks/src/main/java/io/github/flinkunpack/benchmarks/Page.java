package io.github.flinkunpack.benchmarks;

import com.google.errorprone.annotations.FormatMethod;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
    private final List<Result> results = new ArrayList<>();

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
        if (results.isEmpty()
                || !results.get(results.size() - 1).work().section().equals(work.section())) {
            print("\n### %s\n", work.section());
            print(
                    "%s",
                    growth
                            ? "| ten times | rows/s before | rows/s after | time a row |\n| --- | ---: | ---: | ---: |"
                            : "| work | against | our rows/s | its rows/s | ratio | goal | also |\n| --- | --- | ---: | ---: | ---: | ---: | --- |");
        }
        results.add(result);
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

    void write(Path docs) throws IOException {
        Path page = docs.resolve("performance.md");
        String old = Files.readString(page);
        Files.writeString(
                page, old.substring(0, old.indexOf(START) + START.length()) + text + old.substring(old.indexOf(END)));
        Files.writeString(
                docs.resolve("speed.svg"),
                Chart.of(results.stream()
                        .filter(result -> result.work().section().equals(Works.SQL))
                        .toList()));
    }
}
