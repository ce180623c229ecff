package io.github.flinkunpack.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Times whole runs of the demo, from the command to its end. */
final class DemoTimes {
    private DemoTimes() {}

    /** Seconds, by what was run. */
    static Map<String, Double> measure(Path demo, long seed) throws IOException, InterruptedException {
        // The first run may have to build.
        seconds(demo, "--help");
        Map<String, Double> times = new LinkedHashMap<>();
        times.put("the sample, which is all start-up", seconds(demo));
        times.put("`kv-to-table` on PAI's example", seconds(demo, "kv-to-table"));
        Path log = Files.createTempFile("access", ".log");
        Random random = new Random(seed);
        // Nearly every line has a path of its own, which is the hardest input for the top pages.
        try (BufferedWriter out = Files.newBufferedWriter(log)) {
            for (int i = 0; i < 1_000_000; i++) {
                out.append(Inputs.logLine(random)).append('\n');
            }
        }
        times.put("1 million lines", seconds(demo, log.toString()));
        times.put(
                "10 million lines",
                seconds(demo, Collections.nCopies(10, log.toString()).toArray(new String[0])));
        Files.delete(log);
        return times;
    }

    private static double seconds(Path demo, String... arguments) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(Stream.concat(Stream.of(demo.toString()), Arrays.stream(arguments))
                .toList());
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
