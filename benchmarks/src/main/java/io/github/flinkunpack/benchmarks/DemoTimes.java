package io.github.flinkunpack.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Times whole runs of the demo, from the command to its end. */
final class DemoTimes {
    /** What the sample took in version 0.1.0, on the machine of the results. The sample's marks are ratios to it. */
    static final double FIRST_RELEASE_SECONDS = 14;

    /** About as many as a shop's log has. The report would spend all its time on agents that are all new. */
    private static final int AGENTS = 2000;

    static final List<Demo> ALL = List.of(
            new Demo("the sample, which is all start-up", new Mark(1.3, 2), 0, List.of()),
            new Demo("`kv-to-table` on PAI's example", Mark.NONE, 0, List.of("kv-to-table")),
            new Demo("1 million lines", Mark.NONE, 1, List.of()),
            new Demo("10 million lines", Mark.NONE, 10, List.of()));

    /** @param millions how many millions of generated lines it gets after its arguments */
    record Demo(String name, Mark mark, int millions, List<String> arguments) {}

    private final Path command;
    private final long seed;

    /** It runs the sample once without timing it, since the first run may have to build, and writes the archive of classes. */
    DemoTimes(Path command, long seed) throws IOException, InterruptedException {
        this.command = command;
        this.seed = seed;
        seconds(command, List.of());
    }

    double seconds(Demo demo) throws IOException, InterruptedException {
        Path log = Jobs.FOLDER.resolve("million.log");
        if (demo.millions() > 0 && !Files.exists(log)) {
            Random random = new Random(seed);
            List<String> agents =
                    Stream.generate(() -> Requests.agent(random)).limit(AGENTS).toList();
            // Nearly every line has a path of its own, which is the hardest input for the top pages.
            try (BufferedWriter out = Files.newBufferedWriter(log)) {
                for (int i = 0; i < 1_000_000; i++) {
                    out.append(Inputs.logLine(random, () -> agents.get(random.nextInt(AGENTS))))
                            .append('\n');
                }
            }
        }
        return seconds(
                command,
                Stream.concat(demo.arguments().stream(), Collections.nCopies(demo.millions(), log.toString()).stream())
                        .toList());
    }

    private static double seconds(Path demo, List<String> arguments) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(
                Stream.concat(Stream.of(demo.toString()), arguments.stream()).toList());
        command.environment().put("JAVA_OPTS", "-Xmx1g");
        long start = System.nanoTime();
        Process process =
                command.redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
        String notes = new String(process.getErrorStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException("The demo failed:\n" + notes);
        }
        return (double) (System.nanoTime() - start) / 1e9;
    }
}
