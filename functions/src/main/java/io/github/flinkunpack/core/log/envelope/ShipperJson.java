package io.github.flinkunpack.core.log.envelope;

import io.github.flinkunpack.core.log.json.JsonObject;
import io.github.flinkunpack.core.log.json.JsonStrings;
import io.github.flinkunpack.core.text.KeyIndex;
import io.github.flinkunpack.core.text.Slice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The JSON in which Filebeat, Logstash, Vector, Fluent Bit, Docker and journald pass a line on. */
final class ShipperJson {
    /** The members that may hold the line, the likeliest first. */
    private static final KeyIndex KEYS = KeyIndex.of(List.of("message", "log", "MESSAGE"));

    private ShipperJson() {}

    /** The line in this object, or null if it is no such envelope. */
    static @Nullable Slice contentOf(JsonObject json) {
        int best = -1;
        int bestKey = Integer.MAX_VALUE;
        for (int member = 0; member < json.size(); member = json.next(member)) {
            int key = json.keyIn(KEYS, member);
            if (key >= 0 && key <= bestKey && json.kind(member) == JsonObject.Kind.STRING) {
                best = member;
                bestKey = key;
            }
        }
        return best < 0 ? null : JsonStrings.decode(json.text(best));
    }
}
