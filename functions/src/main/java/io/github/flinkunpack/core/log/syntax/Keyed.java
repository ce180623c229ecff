package io.github.flinkunpack.core.log.syntax;

import io.github.flinkunpack.core.log.value.Shape;
import io.github.flinkunpack.core.log.value.Span;
import io.github.flinkunpack.core.log.value.Variable;
import io.github.flinkunpack.core.text.Ascii;
import io.github.flinkunpack.core.text.Slice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A syntax whose values have names, so that their order does not matter and a line may have more or fewer. */
public abstract class Keyed implements Syntax {
    final List<Member> members;
    final Keys keys;
    final Escaping escaping;

    private final List<Variable> variables = new ArrayList<>();

    /** Columns that the pattern does not have. Each takes the value of the key with its name. */
    private final Slice[] further;

    Keyed(List<Member> members, Escaping escaping, List<String> furtherColumns) {
        this.members = members;
        this.escaping = escaping;
        keys = new Keys(members, escaping, variables);
        further = furtherColumns.stream().map(Slice::of).toArray(Slice[]::new);
        furtherColumns.forEach(name -> variables.add(Variable.of(name, Shape.ANY)));
    }

    /** The same syntax with a variable for each of these columns. */
    public abstract Keyed withFurther(List<String> columns);

    @Override
    public final List<Variable> variables() {
        return variables;
    }

    @Override
    public final Escaping escaping() {
        return escaping;
    }

    final void begin(Cut line) {
        line.begin(variables.size(), escaping);
        Arrays.fill(line.spans, 0, variables.size(), Span.NONE);
    }

    /** Stores the value of one of the pattern's keys. It returns false if the value does not fit its template. */
    final boolean store(Cut line, Keys.Entry entry, long span) {
        if (entry.parts == null) {
            if (entry.slots > 0) {
                line.spans[entry.slot] = span;
            }
            return true;
        }
        if (span == Span.NONE || span == Span.DASH) {
            Arrays.fill(line.spans, entry.slot, entry.slot + entry.slots, span);
            return true;
        }
        boolean fits = entry.parts.cut(line, Span.start(span), Span.end(span), Span.end(span));
        line.plain = false;
        line.rest = line.end;
        return fits;
    }

    final boolean hasFurther() {
        return further.length > 0;
    }

    /** A key that is spelt exactly as its column wins over one that only has the same letters and digits. */
    final void storeFurther(Cut line, Slice key, long span) {
        for (int i = 0; i < further.length; i++) {
            int slot = variables.size() - further.length + i;
            if (hasSameLetters(key, further[i]) && (!line.has(slot) || key.equals(further[i]))) {
                line.spans[slot] = span;
            }
        }
    }

    /** So {@code ray_id} finds {@code RayID}, and {@code x_request_id} finds {@code X-Request-Id}. */
    private static boolean hasSameLetters(Slice one, Slice other) {
        int at = letterFrom(one, one.start);
        int otherAt = letterFrom(other, other.start);
        while (at < one.end
                && otherAt < other.end
                && Ascii.toLower(one.bytes[at]) == Ascii.toLower(other.bytes[otherAt])) {
            at = letterFrom(one, at + 1);
            otherAt = letterFrom(other, otherAt + 1);
        }
        return at == one.end && otherAt == other.end;
    }

    private static int letterFrom(Slice text, int from) {
        int at = from;
        while (at < text.end
                && text.bytes[at] >= 0
                && !Ascii.isLetter(text.bytes[at])
                && !Ascii.isDigit(text.bytes[at])) {
            at++;
        }
        return at;
    }
}
