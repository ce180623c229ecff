package io.github.flinkunpack;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkunpack.core.text.Slice;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.Assumptions;

/** Inputs for tests. */
public final class Samples {
    private static final byte[] NEIGHBOURS = "&=%41?#/:;,\" \\-.1a[]@".getBytes(UTF_8);

    private Samples() {}

    /** Text of up to {@code most} of these tokens, so that the grammar's corners come up often. */
    public static Arbitrary<String> soup(int most, String... tokens) {
        return Arbitraries.of(tokens).list().ofMaxSize(most).map(list -> String.join("", list));
    }

    /** The text inside a larger buffer, between bytes that would change a result if they were read. */
    public static Slice embedded(byte[] text) {
        Random random = new Random(Arrays.hashCode(text));
        int start = random.nextInt(12);
        byte[] buffer = new byte[start + text.length + random.nextInt(12)];
        for (int i = 0; i < buffer.length; i++) {
            buffer[i] = NEIGHBOURS[random.nextInt(NEIGHBOURS.length)];
        }
        System.arraycopy(text, 0, buffer, start, text.length);
        return new Slice(buffer, start, start + text.length);
    }

    public static Slice embedded(String text) {
        return embedded(text.getBytes(UTF_8));
    }

    public static String string(Object slice) {
        return Objects.toString(slice, null);
    }

    /** A file of the public data in the folder that {@code UNPACK_DATA} names. Without it, the test is skipped. */
    public static Path realData(String name) {
        Path file = Path.of(Objects.requireNonNullElse(System.getenv("UNPACK_DATA"), "../../shared/data"), name);
        Assumptions.assumeTrue(Files.exists(file), "UNPACK_DATA names no folder with " + name);
        return file;
    }

    public static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
