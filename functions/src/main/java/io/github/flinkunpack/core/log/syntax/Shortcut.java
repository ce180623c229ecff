package io.github.flinkunpack.core.log.syntax;

import io.github.flinkunpack.core.log.value.Shape;
import io.github.flinkunpack.core.log.value.Span;
import io.github.flinkunpack.core.text.PlainText;
import io.github.flinkunpack.core.text.Words;
import java.util.Arrays;
import java.util.List;

/**
 * Cuts the fields that have their usual values: plain text with one possible end, and then the field's fixed text. In
 * most lines that is every field. It never decides that a line is bad, and leaves any other field to a {@link Search}. A
 * property holds that the search alone finds the same.
 */
final class Shortcut {
    /** What a field's value usually is. */
    enum Usual {
        QUOTED,
        TIME,
        DASH,
        DIGITS,
        DECIMAL,
        IPV4,
        WORD,
        /** The field has no shortcut. */
        NOTHING
    }

    /** By the fields' places. */
    final Usual[] usuals;

    private final Field[] fields;
    private final int firstSlot;

    Shortcut(Field[] fields, List<Place> places, int firstSlot) {
        this.fields = fields;
        this.firstSlot = firstSlot;
        usuals = new Usual[fields.length];
        Arrays.setAll(usuals, index -> usualValue(fields[index], places.get(index)));
    }

    private static Usual usualValue(Field field, Place place) {
        if (field instanceof TimeField) {
            return Usual.TIME;
        }
        if (field instanceof QuotedField) {
            return field.isChecked ? Usual.NOTHING : Usual.QUOTED;
        }
        if (field instanceof NumberField) {
            Usual number = field.shape == Shape.COUNT || field.shape == Shape.STATUS ? Usual.DIGITS : Usual.DECIMAL;
            return place.after.startsWith(" ") || place.after.startsWith("/") ? number : Usual.NOTHING;
        }
        if (!(field instanceof TextField) || !place.after.startsWith(" ")) {
            return Usual.NOTHING;
        }
        if (!field.isOpen && !field.isChecked) {
            return place.escaping == Escaping.HAPROXY ? Usual.NOTHING : Usual.WORD;
        }
        return field.endsAtDash ? Usual.DASH : field.shape == Shape.CLIENT ? Usual.IPV4 : Usual.NOTHING;
    }

    /** Returns the first field that it has not cut, and notes in the cut's {@code rest} where that one starts. */
    int cut(Cut line, int first, int from, int to) {
        byte[] bytes = line.bytes;
        long[] spans = line.spans;

        int at = from;
        int index = first;
        for (; index < fields.length && at < to; index++) {
            Field field = fields[index];
            int end = usualEnd(usuals[index], field, bytes, at, to);
            if (end <= at || !field.after.isAt(bytes, end, to)) {
                break;
            }
            spans[firstSlot + index] = end - at == 1 && bytes[at] == '-' ? Span.DASH : Span.of(at, end);
            at = end + field.after.length();
        }
        line.rest = at;
        return index;
    }

    /** It is at most {@code from} if the value is empty or not usual. */
    private static int usualEnd(Usual usual, Field field, byte[] line, int from, int to) {
        if (usual == Usual.QUOTED) {
            return PlainText.skipInQuotes(line, from, to);
        }
        if (usual == Usual.TIME) {
            long span = ((TimeField) field).read(line, from, to);
            return Span.isPlain(span) ? Span.end(span) : from;
        }
        int end;
        if (line[from] == '-') {
            end = from + 1;
        } else if (usual == Usual.DIGITS) {
            end = from + Words.leadingDigits(Words.at(line, from));
        } else if (usual == Usual.DECIMAL) {
            end = field.shape.numberEnd(line, from, to);
        } else if (usual == Usual.IPV4) {
            end = from
                    + Words.first(
                            Words.firstOutside(Words.at(line, from), '.', '9'),
                            Words.firstOutside(Words.at(line, from + Words.SIZE), '.', '9'));
        } else {
            end = usual == Usual.WORD ? PlainText.skip(line, from, to, ' ', ',') : from;
        }
        // A space before a colon may be a gap in a list.
        return usual != Usual.NOTHING && end + 1 < to && line[end + 1] != ':' ? end : from;
    }
}
