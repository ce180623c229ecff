package io.github.flinkunpack.core.log.syntax;

import static io.github.flinkunpack.Samples.pick;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkunpack.Seeded;
import io.github.flinkunpack.core.log.dialect.Formats;
import io.github.flinkunpack.core.text.Slice;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;

/** Holds the shortcut to the search: on generated patterns and lines, a syntax finds the same with and without it. */
class ShortcutProperties {
    /** Each variable, its usual value, and others. */
    private static final List<List<String>> VARIABLES = List.of(
            List.of("$remote_addr", "192.0.2.1", "192.0.2.1:80", "::1", "1.2, 3.4", "1234567890.123456", "a.log:1"),
            List.of("$remote_logname", "-", "ann", "192.0.2.1"),
            List.of("$remote_user", "-", "ann lee", "\"\"", "- x"),
            List.of("$time_local", "10/Oct/2026:13:55:36 +0200", "10/Oct/2026:13\n55:36 +0200"),
            List.of("$msec", "1791640536.125", "1"),
            List.of("$status", "200", "-1", "502 : 200", "502, 200", "123456789"),
            List.of("$request_time", "12", "0.125", "+5", "-1"),
            List.of("$request", "GET /a HTTP/1.1", "GET"),
            List.of("$request_method", "GET", "a.b"),
            List.of("$host", "shop.example", "a#22", "a,b"),
            List.of("$upstream_addr", "a:80", "a:80, b:80", "a : b", "a,"),
            List.of("$http_user_agent", "a browser with a name of some length (x; y)", "a\\\"b", "é"),
            List.of("${other:quoted}", "\"a b\""));

    private static final List<String> SEPARATORS = List.of(" ", " ", " ", " ", "/", " : ", ", ", " [", "|", "\t", "  ");
    private static final List<String> ODD_TEXT = List.of("", "-", " ", ":", ",", "\"", "\\", "1", "\n", "é");

    @Seeded
    void theSearchAloneFindsTheSame(@ForAll long seed) {
        Random random = new Random(seed);
        List<List<String>> variables = Stream.generate(() -> pick(random, VARIABLES))
                .limit(random.nextInt(1, 6))
                .toList();
        long layout = random.nextLong();
        String pattern = "log_format test escape="
                + pick(random, List.of("default", "default", "json", "none", "haproxy")) + " '"
                + join(variables.stream().map(variable -> variable.get(0)), layout)
                + pick(random, List.of(" ;';", " ; ...';"));
        Syntax fast = syntaxOf(pattern);
        Syntax plain = syntaxOf(pattern);
        if (plain instanceof Positional positional) {
            Arrays.fill(positional.shortcut.usuals, Shortcut.Usual.NOTHING);
        }
        for (int i = 0; i < 20; i++) {
            String line = join(variables.stream().map(variable -> value(random, variable)), layout) + " ;"
                    + (i % 5 == 0 ? pick(random, ODD_TEXT) : "");
            String text = i % 7 == 0 ? line.substring(0, 1 + random.nextInt(line.length())) : line;
            assertThat(findings(fast, text)).as("%s%n%s", pattern, text).isEqualTo(findings(plain, text));
        }
    }

    /** Without this, a shortcut that left everything to the search would pass. */
    @Example
    void itCutsAUsualLineWhole() {
        Positional syntax = (Positional)
                syntaxOf("$host $remote_addr $remote_user [$time_local] \"$request\" $status \"$http_referer\"");
        Cut cut = new Cut(Slice.of("a.example 192.0.2.1 - [10/Oct/2026:13:55:36 +0200] \"GET / HTTP/1.1\" 200 \"-\""));
        cut.begin(7, Escaping.DEFAULT);
        assertThat(syntax.shortcut.cut(cut, 0, cut.start, cut.end)).isEqualTo(7);
    }

    private static Syntax syntaxOf(String pattern) {
        return Formats.read(pattern, "").syntax;
    }

    /** The same layout gives the same quotes and separators. */
    private static String join(Stream<String> values, long layout) {
        Random random = new Random(layout);
        return values.map(value -> (random.nextInt(3) == 0 ? '"' + value + '"' : value) + pick(random, SEPARATORS))
                .collect(joining());
    }

    private static String value(Random random, List<String> variable) {
        return switch (random.nextInt(10)) {
            case 0 -> pick(random, ODD_TEXT);
            case 1 -> pick(random, ODD_TEXT) + variable.get(1);
            case 2 -> variable.get(1) + pick(random, ODD_TEXT);
            case 3, 4 -> pick(random, variable.subList(1, variable.size()));
            default -> variable.get(1);
        };
    }

    private static String findings(Syntax syntax, String line) {
        // Digits follow the line in its array, and must not count.
        byte[] bytes = (line + "12345678 ").getBytes(UTF_8);
        Cut cut = new Cut(new Slice(bytes, 0, bytes.length - 9));
        if (!syntax.cut(cut)) {
            return cut.failure() + cut.isInDoubt();
        }
        return IntStream.range(0, syntax.variables().size())
                        .mapToObj(slot -> cut.value(slot) + " " + cut.isDash(slot))
                        .toList()
                + " " + cut.rest + " " + cut.hasLineFeed() + " " + cut.isPrintable();
    }
}
