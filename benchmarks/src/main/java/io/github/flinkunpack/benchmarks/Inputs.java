package io.github.flinkunpack.benchmarks;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded inputs: each makes one row's columns. */
final class Inputs {
    interface Input extends Function<Random, List<String>> {}

    /** An input whose columns are DOUBLE in SQL. */
    interface Numbers extends Input {}

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("dd/MMM/uuuu:HH:mm:ss xx", Locale.ENGLISH)
            .withZone(ZoneOffset.ofHours(2));
    private static final List<String> PARAMETERS =
            List.of("id", "page", "sort", "lang", "utm_medium", "utm_campaign", "gclid", "ref", "filter", "session");
    private static final List<String> KEYS =
            List.of("name", "age", "city", "level", "score", "group", "device", "source");

    private Inputs() {}

    static String word(Random random, int least, int most) {
        char[] letters = new char[random.nextInt(least, most + 1)];
        for (int i = 0; i < letters.length; i++) {
            letters[i] = (char) random.nextInt('a', 'z' + 1);
        }
        return new String(letters);
    }

    static String otherScript(Random random) {
        return random.ints(random.nextInt(1, 5), 0x4E00, 0x9F00)
                .mapToObj(Character::toString)
                .collect(joining());
    }

    static String join(int count, String delimiter, IntFunction<String> piece) {
        return IntStream.range(0, count).mapToObj(piece).collect(joining(delimiter));
    }

    static Input text(Function<Random, String> text) {
        return random -> List.of(text.apply(random));
    }

    static String host(Random random) {
        return "www." + word(random, 4, 12) + List.of(".com", ".org", ".co.uk").get(random.nextInt(3));
    }

    static String path(Random random) {
        return "/"
                + join(
                        random.nextInt(1, 5),
                        "/",
                        i -> random.nextInt(5) == 0 ? String.valueOf(random.nextInt(100_000)) : word(random, 3, 10));
    }

    static String target(Random random) {
        return path(random) + (random.nextInt(4) == 0 ? "?" + query(random, 1) : "");
    }

    static String url(Random random) {
        return "https://" + host(random) + path(random)
                + (random.nextBoolean() ? "?" + query(random, random.nextInt(2)) : "");
    }

    /** {@code q}, {@code utm_source} and so many other parameters, in any order. One value in four has escapes. */
    static String query(Random random, int others) {
        return query(
                random,
                others,
                () -> random.nextInt(4) == 0 ? word(random, 2, 6) + "+%2F" + word(random, 2, 6) : word(random, 4, 14));
    }

    static String query(Random random, int others, Supplier<String> value) {
        List<String> keys = new ArrayList<>(List.of("q", "utm_source"));
        IntStream.range(0, others)
                .forEach(i -> keys.add(i < PARAMETERS.size() ? PARAMETERS.get(i) : word(random, 3, 8)));
        Collections.shuffle(keys, random);
        return keys.stream().map(key -> key + "=" + value.get()).collect(joining("&"));
    }

    static String address(Random random) {
        return join(4, ".", i -> String.valueOf(random.nextInt(1, 255)));
    }

    static String logLine(Random random) {
        return logLine(random, 1, () -> word(random, 3, 9));
    }

    /** {@code scale} multiplies the length of the user agent, which is most of a line. */
    static String logLine(Random random, int scale, Supplier<String> agentWord) {
        return logLine(
                random, () -> "Mozilla/5.0 (" + join(scale * random.nextInt(8, 18), " ", i -> agentWord.get()) + ")");
    }

    static String logLine(Random random, Supplier<String> agent) {
        return String.format(
                Locale.ROOT,
                "%s - %s [%s] \"%s %s HTTP/1.1\" %d %d \"%s\" \"%s\"",
                address(random),
                random.nextInt(20) == 0 ? word(random, 3, 8) : "-",
                TIME.format(Instant.ofEpochSecond(1_790_000_000L + random.nextInt(10_000_000))),
                random.nextInt(8) == 0 ? "POST" : "GET",
                target(random),
                random.nextInt(10) == 0 ? 404 : 200,
                random.nextInt(1 << random.nextInt(6, 20)),
                random.nextInt(3) == 0 ? "-" : "https://" + host(random) + path(random),
                agent.get());
    }

    static String pairs(Random random, int count, String items, String pairs) {
        List<String> keys = new ArrayList<>(IntStream.range(0, count)
                .mapToObj(i -> i < KEYS.size() ? KEYS.get(i) : word(random, 7, 9))
                .toList());
        Collections.shuffle(keys, random);
        return keys.stream().map(key -> key + pairs + word(random, 2, 10)).collect(joining(items));
    }

    /** A key and so many lists of one length, from 1 to {@code longest}. */
    static Input lists(int lists, int longest) {
        return random -> {
            int length = random.nextInt(1, longest + 1);
            return Stream.concat(
                            Stream.of(word(random, 6, 10)),
                            Stream.generate(() -> join(length, ",", i -> address(random)))
                                    .limit(lists))
                    .toList();
        };
    }

    /** So many of the keys from 1 to {@code columns}, in order. */
    static String kv(Random random, int items, int columns) {
        return random.ints(1, columns + 1)
                .distinct()
                .limit(items)
                .sorted()
                .mapToObj(key -> key + ":" + feature(random))
                .collect(joining(","));
    }

    /** A small integer or a fraction of six places, as LIBSVM files have them. */
    static String feature(Random random) {
        return random.nextBoolean()
                ? String.valueOf(random.nextInt(-1, 10))
                : String.format(Locale.ROOT, "%.6f", random.nextDouble(-1, 1));
    }

    static Numbers numbers(int columns, Function<Random, String> number) {
        return random ->
                Stream.generate(() -> number.apply(random)).limit(columns).toList();
    }

    /** A file of public data, line after line. */
    static Input file(Path file, UnaryOperator<String> clean) {
        // Each pass has a generator of its own, and starts at the first line.
        Map<Random, Iterator<String>> passes = new HashMap<>();
        return random -> List.of(clean.apply(
                passes.computeIfAbsent(random, pass -> endless(file)).next()));
    }

    private static Iterator<String> endless(Path file) {
        try {
            List<String> lines =
                    Files.readString(file).replace("\uFEFF", "").lines().toList();
            return IntStream.iterate(0, i -> (i + 1) % lines.size())
                    .mapToObj(lines::get)
                    .iterator();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<List<String>> first(int count, Input input, long seed) {
        Random random = new Random(seed);
        return Stream.generate(() -> input.apply(random)).limit(count).toList();
    }

    /** About four million characters of rows: more than a core's cache holds, or its branch predictor learns. */
    static List<List<String>> rows(Input input, long seed) {
        Random random = new Random(seed);
        List<List<String>> rows = new ArrayList<>();
        for (long size = 0; size < 4_000_000 && rows.size() < 100_000; ) {
            rows.add(input.apply(random));
            size += rows.get(rows.size() - 1).stream().mapToInt(String::length).sum();
        }
        return rows;
    }
}
