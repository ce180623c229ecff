package io.github.flinkunpack.core.log.syntax;

import io.github.flinkunpack.core.log.value.Protocols;
import io.github.flinkunpack.core.log.value.Shape;
import io.github.flinkunpack.core.log.value.Span;
import io.github.flinkunpack.core.log.value.ValueList;
import io.github.flinkunpack.core.text.PlainText;

/** A value that only the text after it ends: one without quotes, or one from a server that does not escape them. */
class TextField extends Field {
    final byte stop;

    private final boolean holdsSpaces;
    private final boolean mayBeList;
    private final boolean hasBackslashes;
    private final boolean holdsQuotes;
    private final boolean mayBeEmpty;

    /** Whether a request must show by its protocol where it ends. */
    private final boolean endsInProtocol;

    /** Whether this is a protocol, and so must show where the text before it ends. */
    private final boolean endsText;

    /** The search also stops at this byte: a space, unless the value holds them. */
    private final byte otherStop;

    TextField(Place place) {
        super(place, isOpen(place), endsInProtocol(place) || endsText(place));
        stop = place.stop;
        holdsSpaces = holdsSpaces(place);
        mayBeList = shape.mayBeList();
        hasBackslashes = place.escaping.escapesQuotes();
        holdsQuotes = !hasBackslashes && !isWord(shape);
        mayBeEmpty = place.escaping.writesAbsentAsEmpty()
                || stop != ' '
                || (shape != Shape.CLIENT && shape != Shape.LOGNAME);
        endsInProtocol = endsInProtocol(place);
        endsText = endsText(place);
        otherStop = holdsSpaces ? stop : (byte) ' ';
        if (place.beforeFurtherFields && stop == ' ' && (shape == Shape.TEXT || shape == Shape.REQUEST)) {
            throw new IllegalArgumentException("has further fields after " + variable.name
                    + ", which holds spaces, so they cannot be told from it; write it in quotes");
        }
    }

    static boolean isWord(Shape shape) {
        return shape != Shape.ANY
                && shape != Shape.URI
                && shape != Shape.USER
                && shape != Shape.REQUEST
                && shape != Shape.TEXT;
    }

    private static boolean holdsSpaces(Place place) {
        switch (place.variable.shape) {
            case ANY:
                return place.stop != ' ';
            case URI:
            case USER:
                return !place.runsIntoNext() && !(place.beforeFurtherFields && place.stop == ' ');
            default:
                return !isWord(place.variable.shape);
        }
    }

    private static boolean isOpen(Place place) {
        // Servers escape a tab, so no value holds one.
        if (place.after.isEmpty() || place.stop == '\t') {
            return false;
        }
        boolean partOfNames = ":.-_".indexOf(place.stop) >= 0 || Character.isLetterOrDigit(place.stop);
        return holdsSpaces(place) || partOfNames;
    }

    private static boolean endsInProtocol(Place place) {
        return place.variable.shape == Shape.REQUEST && place.runsIntoNext();
    }

    private static boolean endsText(Place place) {
        return place.variable.shape == Shape.PROTOCOL
                && place.previous != null
                && !isWord(place.previous.shape)
                && place.before.equals(" ");
    }

    @Override
    long read(byte[] line, int from, int to) {
        long span = readFrom(line, from, from, to);
        return Span.end(span) > from || mayBeEmpty ? span : NO_FIT;
    }

    @Override
    boolean mayGoOn(byte[] line, long span, int to) {
        return Span.end(span) < to && line[Span.end(span)] == stop && (stop != '"' || holdsQuotes);
    }

    @Override
    final long readOn(byte[] line, long span, int to) {
        return readFrom(line, Span.start(span), Span.end(span) + 1, to) | Span.ENCODED;
    }

    private long readFrom(byte[] line, int start, int from, int to) {
        long encoded = 0;
        int at = PlainText.skip(line, from, to, stop, otherStop);
        while (at < to && !endsAt(line, start, at, to)) {
            encoded |= (PlainText.isPlain(line[at]) && line[at] != '"') ? 0 : Span.ENCODED;
            at = PlainText.skip(line, at + 1, to, stop, otherStop);
        }
        return Span.of(start, at) | encoded;
    }

    private boolean endsAt(byte[] line, int start, int at, int to) {
        byte b = line[at];
        // In a file with other line ends, the next line would pass for more of this value and for further fields.
        if (b == '\r' || b == '\n') {
            return true;
        }
        if (b == ' ' && !holdsSpaces) {
            return !mayBeList
                    || !ValueList.isInGap(line, start, at, to)
                    || (after.length() > 1 && after.isAt(line, at, to));
        }
        if (b == '"' && !holdsQuotes) {
            return !hasBackslashes || !PlainText.isEscaped(line, start, at);
        }
        if (b != stop) {
            return false;
        }
        if (after.length() == 0) {
            return stop != ' ';
        }
        // A comma before a space belongs to the value, as in a list or in "(KHTML, like Gecko)".
        boolean gap = stop == ',' && after.length() == 1 && ValueList.gapAt(line, at, to) > 0;
        // The rest of the text may be cut off by the line's end, or stand behind padding.
        int common = after.commonLength(line, at, to);
        boolean padded = common > 0 && at + common < to && line[at + common] == ' ' && line[at + common - 1] == ' ';
        return stop == '\t' || (!gap && (common == Math.min(after.length(), to - at) || padded));
    }

    @Override
    final boolean holds(byte[] line, int from, int end) {
        if (end - from <= 1 && (from == end || line[from] == '-')) {
            return true;
        }
        if (endsInProtocol || endsText) {
            return Protocols.endsInOne(line, from, end);
        }
        return shape.holds(line, from, end);
    }
}
