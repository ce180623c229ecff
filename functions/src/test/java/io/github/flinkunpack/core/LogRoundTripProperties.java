package io.github.flinkunpack.core;

import static io.github.flinkunpack.Samples.pick;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkunpack.Seeded;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;

/**
 * Writes lines as nginx would, from generated patterns and values. What is read back is those values or a bad line,
 * never other values. The values keep to the manual's one condition: where spaces separate, only a variable in quotes or of a known kind holds one.
 */
class LogRoundTripProperties {
    private static final List<String> TEXTS =
            List.of("a", "b/c", "1", "200", " ", "|", ";", "\"", "\\", "-", "é", "\t", "[", "]", "=", "x:y");

    private static final Map<String, List<String>> KNOWN = new TreeMap<>(Map.of(
            "remote_addr", List.of("192.0.2.1", "2001:db8::1", "client.example"),
            "status", List.of("200", "404"),
            "request_length", List.of("0", "1234"),
            "upstream_response_time", List.of("0.125", "0.020, 1.500"),
            "host", List.of("shop.example", "10"),
            "request", List.of("GET /a HTTP/1.1", "GET /a|b;c HTTP/2.0", "POST /1 2 HTTP/1.0"),
            "remote_user", List.of("ann", "a|b")));

    private record Written(String pattern, String line, Map<String, String> values) {}

    @Seeded
    void aLineGivesItsValuesOrIsBad(@ForAll long seed) {
        Written written = write(new Random(seed));
        Map<String, String> read = LogLines.columns(written.pattern, written.line);
        if (!read.containsKey("parse_error")) {
            read.keySet().removeAll(List.of("path", "request_path", "query", "protocol", "request_method"));
            assertThat(read).as("%s%n%s", written.pattern, written.line).isEqualTo(written.values);
        }
    }

    /** Without this, a reader that took every line for bad would pass. */
    @Example
    void mostLinesAreGood() {
        Random random = new Random(1);
        assertThat(Stream.generate(() -> write(random))
                        .limit(1000)
                        .filter(written ->
                                !LogLines.columns(written.pattern, written.line).containsKey("parse_error")))
                .hasSizeGreaterThan(750);
    }

    private static Written write(Random random) {
        String escape = pick(random, List.of("default", "default", "json", "none"));
        List<String> names = new ArrayList<>(KNOWN.keySet());
        names.addAll(List.of("user_agent", "request_body", "referer", "a", "b"));
        Collections.shuffle(names, random);
        List<String> separators =
                pick(random, List.of(List.of(" "), List.of("|"), List.of("\t"), List.of(" ", ";", " - ", " k=")));
        StringBuilder pattern = new StringBuilder("<");
        StringBuilder line = new StringBuilder("<");
        Map<String, String> values = new TreeMap<>();
        for (String name : names.subList(0, 1 + random.nextInt(6))) {
            String quote = random.nextInt(3) == 0 ? "\"" : "";
            String separator = pick(random, separators);
            boolean word = quote.isEmpty()
                    && separators.contains(" ")
                    && !name.equals("user_agent")
                    && !name.equals("request_body");
            String value = KNOWN.containsKey(name) ? pick(random, KNOWN.get(name)) : text(random, word);
            boolean absent =
                    random.nextInt(6) == 0 || value.equals("-") || (value.isEmpty() && !escape.equals("default"));
            pattern.append(quote + "${" + name + "}" + quote + separator);
            line.append(quote
                    + (absent ? (escape.equals("default") ? "-" : "") : escaped(value, escape))
                    + quote
                    + separator);
            if (!absent) {
                values.put(name, value.replace("\t", "\\x09"));
            }
        }
        return new Written("log_format test escape=" + escape + " '" + pattern + ">';", line + ">", values);
    }

    private static String text(Random random, boolean word) {
        String text = Stream.generate(() -> pick(random, TEXTS))
                .limit(random.nextInt(4))
                .collect(joining());
        return word ? text.replace(" ", "") : text;
    }

    private static String escaped(String value, String escape) {
        return switch (escape) {
            case "json" -> value.replace("\\", "\\\\").replace("\"", "\\\"").replace("\t", "\\t");
            case "default" ->
                value.replace("\\", "\\x5C")
                        .replace("\"", "\\x22")
                        .replace("\t", "\\x09")
                        .replace("é", "\\xC3\\xA9");
            default -> value;
        };
    }
}
