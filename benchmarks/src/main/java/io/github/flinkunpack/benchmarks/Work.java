package io.github.flinkunpack.benchmarks;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/**
 * One row of the results.
 *
 * @param other the fastest other way, as the page names it
 * @param goal the ratio to reach, or 0 for none
 */
record Work(String section, String name, String other, double goal, Side ours, Side theirs) {
    /** One way of doing the work. Each runs in a JVM of its own. */
    interface Side {
        /** Input rows a second, then perhaps the bytes that a row allocates. */
        double[] measure(Run run) throws Exception;

        /** What it gives for each input row, or nothing if that is not known. */
        default List<String> answers(Run run) throws Exception {
            return List.of();
        }
    }

    /** @param broker the address of a Kafka that has the topic {@code lines}, for the sides that need one */
    record Run(long seed, boolean objectReuse, String broker) {}

    /** NULL, {@code ''} and {@code -} count as equal. */
    static String answer(Stream<?> values) {
        return values.map(value -> value == null || value.toString().equals("-") ? "" : value.toString())
                .collect(joining("\t"));
    }
}
