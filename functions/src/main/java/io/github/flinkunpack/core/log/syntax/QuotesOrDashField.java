package io.github.flinkunpack.core.log.syntax;

import io.github.flinkunpack.core.log.value.Span;

/** A value that has quotes only if it is there, as in the logs of S3. Its spans include the quotes. */
final class QuotesOrDashField extends Field {
    private final Field inside;

    QuotesOrDashField(Place place, Field inside) {
        super(place, inside.isOpen, inside.isChecked);
        this.inside = inside;
    }

    @Override
    long read(byte[] line, int from, int to) {
        if (from < to && line[from] == '"') {
            return withQuotes(line, inside.read(line, from + 1, to), to);
        }
        return from < to && line[from] == '-' ? Span.of(from, from + 1) : NO_FIT;
    }

    @Override
    boolean mayGoOn(byte[] line, long span, int to) {
        return line[Span.start(span)] == '"' && inside.mayGoOn(line, inner(span), to);
    }

    @Override
    long readOn(byte[] line, long span, int to) {
        return withQuotes(line, inside.readOn(line, inner(span), to), to);
    }

    @Override
    boolean holds(byte[] line, int from, int end) {
        return line[from] == '-' || inside.holds(line, from + 1, end - 1);
    }

    private static long withQuotes(byte[] line, long span, int to) {
        return span == NO_FIT || Span.end(span) == to || line[Span.end(span)] != '"'
                ? NO_FIT
                : Span.of(Span.start(span) - 1, Span.end(span) + 1) | (span & Span.ENCODED);
    }
}
