package io.github.flinkunpack.core.log.syntax;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.github.flinkunpack.core.log.value.Shape;
import io.github.flinkunpack.core.log.value.Span;
import io.github.flinkunpack.core.log.value.Variable;
import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Literal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The second look at a line that fits a {@link Positional} syntax: whether a value holds what may be another field's. */
final class Doubts {
    private static final Literal BETWEEN_QUOTED = Literal.of("\" \"");

    private final List<Variable> variables;
    private final int firstSlot;

    /** Fields of unknown kind that have no quotes, and yet may hold spaces. */
    private final int[] looseFields;

    /** For a field that must not hold some separator, as the next field may own it instead, that byte; else 0. */
    private final byte[] doubtfulBytes;

    private final boolean hasDoubtfulFields;

    /** Whether quotes are not escaped, and further fields may follow. */
    private final boolean mayJoinValues;

    Doubts(List<Place> places, int firstSlot, boolean mayJoinValues) {
        this.firstSlot = firstSlot;
        this.mayJoinValues = mayJoinValues;
        variables = places.stream().map(place -> place.variable).collect(toList());
        looseFields = IntStream.range(0, places.size())
                .filter(index -> isLoose(places.get(index)))
                .toArray();
        doubtfulBytes = new byte[places.size()];
        for (int index = 0; index < doubtfulBytes.length; index++) {
            doubtfulBytes[index] = doubtfulByte(places.get(index));
        }
        hasDoubtfulFields = !Arrays.equals(doubtfulBytes, new byte[doubtfulBytes.length]);
    }

    private static boolean isLoose(Place place) {
        return place.variable.shape == Shape.ANY && place.stop != ' ' && !place.isEnclosed();
    }

    private static byte doubtfulByte(Place place) {
        boolean isText = place.variable.shape != Shape.ANY && !TextField.isWord(place.variable.shape);
        if (!isText && place.next == null && place.after.isEmpty() && place.before.endsWith("|")) {
            return '|';
        }
        boolean beforeUnknown = place.runsIntoNext() && requireNonNull(place.next).shape == Shape.ANY;
        return (byte) (place.variable.shape == Shape.TEXT && beforeUnknown && !place.hasOwnQuotes ? ' ' : 0);
    }

    /** Whether even a line of plain text may be in doubt, or be padded. */
    boolean applyToPlainText() {
        return hasDoubtfulFields || looseFields.length > 0;
    }

    /** Such a space may be padding. */
    boolean hasSpaceInLooseField(Cut line) {
        for (int index : looseFields) {
            if (holds(line, index, ' ')) {
                return true;
            }
        }
        return false;
    }

    /** If the line is in doubt, this notes why in the cut. */
    boolean refuse(Cut line) {
        boolean mayHoldQuotes = mayJoinValues && !line.plain;
        for (int index = 0; (hasDoubtfulFields || mayHoldQuotes) && index < doubtfulBytes.length; index++) {
            if ((doubtfulBytes[index] != 0 && holds(line, index, doubtfulBytes[index]))
                    || (mayHoldQuotes && holdsTwoValues(line, index))) {
                line.refuse("no separator in " + variables.get(index).name, line.positionOf(firstSlot + index));
                return true;
            }
        }
        return false;
    }

    /** Before further fields the search takes the first reading, so one that joins two quoted values is caught here. */
    private boolean holdsTwoValues(Cut line, int index) {
        long span = line.spans[firstSlot + index];
        int end = line.has(firstSlot + index) && !Span.isPlain(span) ? Span.end(span) : 0;
        for (int at = Span.start(span); at < end; at++) {
            if (BETWEEN_QUOTED.isAt(line.bytes, at, end)) {
                return true;
            }
        }
        return false;
    }

    private boolean holds(Cut line, int index, int separator) {
        long span = line.spans[firstSlot + index];
        return line.has(firstSlot + index)
                && Bytes.indexOf(line.bytes, Span.start(span), Span.end(span), separator) < Span.end(span);
    }
}
