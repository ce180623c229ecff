package io.github.flinkunpack.core.log.syntax;

import io.github.flinkunpack.core.log.json.JsonObject;
import io.github.flinkunpack.core.log.value.Shape;
import io.github.flinkunpack.core.log.value.Span;
import io.github.flinkunpack.core.text.Ascii;
import java.util.List;

/** The members of a JSON object. */
public final class JsonMembers extends Keyed {
    private static final int NO_FIT = -1;

    /** False for a server's JSON template, whose lines are often not quite JSON. */
    private final boolean strict;

    public JsonMembers(List<Member> members, Escaping escaping, boolean strict) {
        // JSON's decoder also knows the escapes that nginx and Apache write by default.
        this(members, escaping == Escaping.NONE ? escaping : Escaping.JSON, strict, List.of());
    }

    private JsonMembers(List<Member> members, Escaping escaping, boolean strict, List<String> further) {
        super(members, escaping, further);
        this.strict = strict;
    }

    @Override
    public Keyed withFurther(List<String> columns) {
        return new JsonMembers(members, escaping, strict, columns);
    }

    @Override
    public boolean mayFit(byte first, byte last) {
        return first == '{' || Ascii.isSpace(first);
    }

    @Override
    public boolean cut(Cut line) {
        JsonObject json = (strict || line.json() != null) ? line.json() : line.readJson(false);
        if (json == null || json.expected() != null) {
            return line.fail("a JSON object", line.start);
        }
        begin(line);
        int found = read(line, json, keys, 0, json.size());
        for (int member = 0; hasFurther() && member < json.size(); member = json.next(member)) {
            storeFurther(line, json.key(member), span(json, member, Shape.ANY, true));
        }
        return found > 0 || line.fail("the pattern's members", line.start);
    }

    /** Stores the members of one object. It returns how many of the keys it has, or {@link #NO_FIT}. */
    private int read(Cut line, JsonObject json, Keys wanted, int first, int end) {
        int found = 0;
        int required = 0;
        for (int member = first; member < end; member = json.next(member)) {
            int place = json.keyIn(wanted.index, member);
            if (place < 0) {
                continue;
            }
            Keys.Entry entry = wanted.entries[place];
            boolean fits = entry.nested == null
                    ? store(line, entry, span(json, member, entry.shape, false))
                    : json.kind(member) != JsonObject.Kind.OBJECT
                            || read(line, json, entry.nested, member + 1, json.next(member)) != NO_FIT;
            if (!fits) {
                return NO_FIT;
            }
            found++;
            required += entry.isRequired ? 1 : 0;
        }
        return required < wanted.required ? NO_FIT : found;
    }

    /**
     * A variable takes an array's strings, as a header's values are written, and nothing of an object: a shipper's
     * {@code "host":{"name":"a"}} is not the request's host. A further column takes both as their JSON text.
     */
    private long span(JsonObject json, int member, Shape shape, boolean isFurther) {
        long span = json.value(member);
        JsonObject.Kind kind = json.kind(member);
        if (kind == JsonObject.Kind.STRING) {
            return Span.isPlain(span) ? escaping.keep(shape, json.bytes, span) : span;
        }
        if (kind == JsonObject.Kind.BARE) {
            return escaping.keep(shape, json.bytes, strict ? span : span | Span.ENCODED);
        }
        if (kind == JsonObject.Kind.ARRAY) {
            return span | Span.JSON | (isFurther ? 0 : Span.ENCODED);
        }
        return kind == JsonObject.Kind.OBJECT && isFurther ? span | Span.JSON : Span.NONE;
    }
}
