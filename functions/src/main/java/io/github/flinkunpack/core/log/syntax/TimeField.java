package io.github.flinkunpack.core.log.syntax;

import io.github.flinkunpack.core.log.value.Span;
import io.github.flinkunpack.core.log.value.TimeLayout;
import io.github.flinkunpack.core.text.PlainText;

/** A time, which its layout ends. */
final class TimeField extends Field {
    private final TimeLayout time;

    TimeField(Place place, TimeLayout time) {
        super(place, false, false);
        this.time = time;
    }

    @Override
    long read(byte[] line, int from, int to) {
        int end = time.end(line, from, to);
        if (end < 0) {
            return NO_FIT;
        }
        // A layout tests only some bytes, so the others could be anything.
        boolean plain = PlainText.skipInQuotes(line, from, end) == end;
        return Span.of(from, end) | (plain ? 0 : Span.ENCODED);
    }
}
