package io.github.flinkunpack.core.log.syntax;

import io.github.flinkunpack.core.log.value.Span;
import io.github.flinkunpack.core.log.value.ValueList;

/** A number, a dash, or a list of these. */
final class NumberField extends Field {
    private final boolean mayBeEmpty;
    private final boolean mayBeList;

    NumberField(Place place) {
        super(place, false, false);
        mayBeEmpty = place.stop != ' ' || place.escaping.writesAbsentAsEmpty();
        mayBeList = !place.after.startsWith(", ") && !place.after.startsWith(" : ");
    }

    @Override
    long read(byte[] line, int from, int to) {
        int end = shape.numberEnd(line, from, to);
        if (end == from) {
            return mayBeEmpty ? Span.of(from, from) : NO_FIT;
        }
        for (int gap = gapAt(line, end, to); gap > 0; gap = gapAt(line, end, to)) {
            int further = shape.numberEnd(line, end + gap, to);
            if (further == end + gap) {
                break;
            }
            end = further;
        }
        return Span.of(from, end);
    }

    private int gapAt(byte[] line, int at, int to) {
        return mayBeList ? ValueList.gapAt(line, at, to) : 0;
    }
}
