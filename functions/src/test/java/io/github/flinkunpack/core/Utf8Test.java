package io.github.flinkunpack.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkunpack.core.text.Ascii;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.text.Utf8;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the machine that checks UTF-8 against the JDK's decoder. */
class Utf8Test {
    /** Both sides of each bound that matters to a character's later bytes. */
    private static final int[] EDGES = {0x41, 0x7F, 0x80, 0xBF, 0xC0};

    private final CharsetDecoder jdk = UTF_8.newDecoder();

    @Test
    void everyStartOfACharacterIsJudgedAsTheJdkDoes() {
        List<String> differences = new ArrayList<>();
        for (int start = 0; start <= 0xFFFF; start++) {
            for (int third : EDGES) {
                byte[] bytes = {
                    (byte) (start >> 8), (byte) start, (byte) third, (byte) EDGES[(start + third) % EDGES.length]
                };
                for (int length = 1; length <= bytes.length; length++) {
                    if (!agrees(new Slice(bytes, 0, length))) {
                        differences.add(Arrays.toString(Arrays.copyOf(bytes, length)));
                    }
                }
            }
        }
        assertThat(differences).isEmpty();
    }

    private boolean agrees(Slice text) {
        CharBuffer decoded = CharBuffer.allocate(4);
        boolean valid = !jdk.reset()
                .decode(ByteBuffer.wrap(text.bytes, 0, text.end), decoded, true)
                .isError();
        String start = decoded.flip().toString();
        int firstLength =
                start.isEmpty() ? 0 : Character.toString(start.codePointAt(0)).getBytes(UTF_8).length;
        return Utf8.isValid(text) == valid
                && Utf8.isPrintable(text.bytes, 0, text.end)
                        == (valid && start.chars().noneMatch(Ascii::isControl))
                && Utf8.characterLength(text.bytes, 0, text.end) == firstLength;
    }
}
