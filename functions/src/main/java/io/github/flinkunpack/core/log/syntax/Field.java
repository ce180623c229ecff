package io.github.flinkunpack.core.log.syntax;

import io.github.flinkunpack.core.log.value.Printable;
import io.github.flinkunpack.core.log.value.Shape;
import io.github.flinkunpack.core.log.value.Span;
import io.github.flinkunpack.core.log.value.TimeLayout;
import io.github.flinkunpack.core.log.value.Variable;
import io.github.flinkunpack.core.text.Literal;
import io.github.flinkunpack.core.text.Slice;

/** A variable in its place in a template. Each kind of field knows where its value can end. */
abstract class Field {
    static final long NO_FIT = Span.NONE;

    final Variable variable;
    final Shape shape;

    /** The fixed text up to the next variable or the line's end. */
    final Literal after;

    /** How much of {@link #after} a line has that ends early here, or -1. */
    final int earlyEnd;

    /** Whether a value may hold the text that follows it, so that it can end in several places. */
    final boolean isOpen;

    /** Whether {@link #holds} must be asked. */
    final boolean isChecked;

    final boolean hasOwnQuotes;

    /** Whether a dash before a space is the whole value. No name starts that way. */
    final boolean endsAtDash;

    // The messages of a line that fails here.
    final String expectedValue;
    final String expectedText;

    Field(Place place, boolean isOpen, boolean isChecked) {
        this.variable = place.variable;
        this.shape = variable.shape;
        this.after = Literal.of(place.after);
        this.earlyEnd = place.earlyEnd;
        this.isOpen = isOpen;
        this.isChecked = isChecked || shape.refusesSomeText();
        this.hasOwnQuotes = place.hasOwnQuotes;
        this.endsAtDash = place.stop == ' ' && (shape == Shape.USER || shape == Shape.LOGNAME || shape == Shape.WORD);

        this.expectedValue = variable.description();
        this.expectedText = quote(place.after) + " after " + variable.name;
    }

    static Field of(Place place) {
        if (place.hasOwnQuotes) {
            return new QuotesOrDashField(place, of(place.insideQuotes()));
        }
        TimeLayout time = place.variable.time;
        if (time != null) {
            return new TimeField(place, time);
        }
        if (place.variable.shape.isNumber()) {
            return new NumberField(place);
        }
        if (place.stop == '"' && place.escaping.escapesQuotes()) {
            return new QuotedField(place);
        }
        return place.variable.shape == Shape.USER ? new UserField(place) : new TextField(place);
    }

    static String quote(String text) {
        return "'" + Printable.of(Slice.of(text)) + "'";
    }

    /** Whether the value here is a dash that nothing can follow. */
    final boolean isDashAt(byte[] line, int at, int to) {
        return endsAtDash && at + 1 < to && line[at] == '-' && line[at + 1] == ' ';
    }

    /** The span of the shortest value that starts at {@code from}, or {@link #NO_FIT}. */
    abstract long read(byte[] line, int from, int to);

    /** Whether a value of an open field may also be longer than this one. */
    boolean mayGoOn(byte[] line, long span, int to) {
        return false;
    }

    /** The next longer value, after one that {@link #mayGoOn}. */
    long readOn(byte[] line, long span, int to) {
        return NO_FIT;
    }

    boolean holds(byte[] line, int from, int end) {
        return shape.holds(line, from, end);
    }

    /** The span of the value itself, without quotes of its own. */
    final long inner(long span) {
        boolean quoted = hasOwnQuotes && Span.end(span) - Span.start(span) > 1;
        return quoted ? Span.of(Span.start(span) + 1, Span.end(span) - 1) | (span & Span.ENCODED) : span;
    }
}
