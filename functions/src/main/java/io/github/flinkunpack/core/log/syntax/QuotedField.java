package io.github.flinkunpack.core.log.syntax;

import io.github.flinkunpack.core.log.value.Span;
import io.github.flinkunpack.core.text.PlainText;

/** A value in quotes, from a server that escapes them. The first bare quote ends it. */
final class QuotedField extends Field {
    QuotedField(Place place) {
        super(place, false, false);
    }

    @Override
    long read(byte[] line, int from, int to) {
        int at = PlainText.skipInQuotes(line, from, to);
        return at == to || line[at] == '"'
                ? Span.of(from, at)
                : Span.of(from, PlainText.closingQuote(line, from, at, to)) | Span.ENCODED;
    }
}
