package io.github.flinkunpack.core;

import static io.github.flinkunpack.Samples.embedded;
import static io.github.flinkunpack.Samples.soup;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import io.github.flinkunpack.Seeded;
import io.github.flinkunpack.core.log.json.JsonObject;
import io.github.flinkunpack.core.log.json.JsonStrings;
import io.github.flinkunpack.core.text.Slice;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;

/** Holds the scanner of JSON objects against Jackson. */
class JsonProperties {
    private static final JsonFactory JACKSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(JsonObject.MAX_DEPTH)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .build();

    @Provide
    Arbitrary<String> objects() {
        Arbitrary<String> string = soup(
                        5,
                        "a",
                        "message",
                        " ",
                        "é",
                        "🙂",
                        "\\\"",
                        "\\\\",
                        "\\/",
                        "\\n",
                        "\\u0026",
                        "\\u00e9",
                        "\\ud83d\\ude42",
                        "\\ud83d",
                        "}",
                        "#",
                        "\\\\]",
                        "x".repeat(60),
                        "\u007F")
                .map(text -> '"' + text + '"');
        Arbitrary<String> scalar = Arbitraries.oneOf(
                string, Arbitraries.of("0", "-1", "12.50", "2.5e-7", "1E+9", "true", "false", "null"));
        return objectOf(
                string,
                Arbitraries.recursive(
                        () -> scalar,
                        inner -> Arbitraries.oneOf(
                                scalar,
                                objectOf(string, inner),
                                inner.list().ofMaxSize(3).map(List::toString)),
                        2));
    }

    private static Arbitrary<String> objectOf(Arbitrary<String> keys, Arbitrary<String> values) {
        return Combinators.combine(keys, Arbitraries.of(":", " : "), values)
                .as((key, colon, value) -> key + colon + value)
                .list()
                .ofMaxSize(4)
                .map(members -> "{" + String.join(",", members) + "}");
    }

    @Seeded
    void objectsWholeDamagedOrCutOffAreReadAsJacksonDoes(@ForAll("objects") String object, @ForAll long seed) {
        Random random = new Random(seed);
        byte[] bytes = object.getBytes(UTF_8);
        assertThat(ours(bytes)).isNotNull();
        assertAgreesWithJackson(bytes);
        assertThat(ours(Arrays.copyOf(bytes, 1 + random.nextInt(bytes.length - 1))))
                .isNull();
        bytes[1 + random.nextInt(bytes.length - 1)] =
                (byte) (random.nextBoolean() ? random.nextInt() : "\"\\,:{}[]0.e- \t".charAt(random.nextInt(14)));
        assertAgreesWithJackson(bytes);
    }

    @Example
    void sixtyFourLevelsAreTheMost() {
        assertThat(ours(("{\"a\":" + "[".repeat(63) + "]".repeat(63) + "}").getBytes(UTF_8)))
                .isNotNull();
        assertThat(ours(("{\"a\":" + "[".repeat(64) + "]".repeat(64) + "}").getBytes(UTF_8)))
                .isNull();
    }

    static void assertAgreesWithJackson(byte[] bytes) {
        if (bytes.length > 0 && bytes[0] == '{') {
            assertThat(ours(bytes)).as(new String(bytes, UTF_8)).isEqualTo(jacksons(bytes));
        }
    }

    /** Each member at any depth, as its key and then a scalar's text; null for what is no JSON object. */
    private static List<String> ours(byte[] bytes) {
        Slice text = embedded(bytes);
        JsonObject json = new JsonObject(text.bytes, text.start, text.end, true);
        List<String> members = new ArrayList<>();
        for (int member = 0; json.expected() == null && member < json.size(); member++) {
            boolean scalar = json.kind(member) != JsonObject.Kind.OBJECT && json.kind(member) != JsonObject.Kind.ARRAY;
            members.add(json.key(member) + "=" + (scalar ? JsonStrings.decode(json.text(member)) : ""));
        }
        return json.expected() == null ? members : null;
    }

    private static List<String> jacksons(byte[] bytes) {
        List<String> members = new ArrayList<>();
        try (JsonParser parser = JACKSON.createParser(
                UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString())) {
            JsonToken previous = parser.nextToken();
            while (!parser.getParsingContext().inRoot()) {
                String key = parser.currentName();
                JsonToken token = parser.nextToken();
                String value = token.isScalarValue() ? parser.getText() : "";
                if (previous == JsonToken.FIELD_NAME) {
                    members.add((key + "=" + value).replaceAll("\\p{Cs}", "\uFFFD"));
                }
                previous = token;
            }
            return parser.nextToken() == null ? members : null;
        } catch (IOException noJson) {
            return null;
        }
    }
}
