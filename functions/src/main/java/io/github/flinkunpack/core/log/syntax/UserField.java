package io.github.flinkunpack.core.log.syntax;

import io.github.flinkunpack.core.log.value.Span;
import io.github.flinkunpack.core.text.Literal;

/** A user's name without quotes. Apache writes an empty one as {@code ""}. */
final class UserField extends TextField {
    private static final Literal EMPTY = Literal.of("\"\"");

    UserField(Place place) {
        super(place);
    }

    @Override
    long read(byte[] line, int from, int to) {

        return stop != '"' && EMPTY.isAt(line, from, to)
                ? Span.of(from, from + EMPTY.length())
                : super.read(line, from, to);
    }
}
