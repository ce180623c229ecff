package io.github.flinkunpack.core.log.syntax;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.flinkunpack.core.log.value.Shape;
import io.github.flinkunpack.core.log.value.Variable;
import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Literal;
import io.github.flinkunpack.core.text.PlainText;
import io.github.flinkunpack.core.text.Slice;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Values that follow each other in a fixed order, with fixed text between them. A line must fit in exactly one way. */
public final class Positional implements Syntax {

    final Field[] fields;
    final Shortcut shortcut;
    final Escaping escaping;

    /** The slot of the first field. It is not 0 where this is the syntax of one member's value. */
    final int firstSlot;

    /** The separator before further fields, or 0. */
    final char furtherFieldsAfter;

    private final List<Variable> variables;
    private final Literal prefix;
    private final String expectedPrefix;

    /** The fixed text that every line has. */
    private final Slice fixedText;

    private final Doubts doubts;

    /** Whether a line that fits may still be in doubt, or be padded. */
    private final boolean needsSecondLook;

    // What is known of the end of every line: its last byte or 0, and whether it is a number.
    private final byte lastByte;
    private final boolean endsInCount;

    private final boolean hasPrintableText;

    /** @throws IllegalArgumentException if no line could be cut by this template */
    public Positional(Template template, Escaping escaping) {
        this(template, escaping, 0);
    }

    Positional(Template template, Escaping escaping, int firstSlot) {
        this.escaping = escaping;
        this.firstSlot = firstSlot;
        variables = List.copyOf(template.variables());
        List<Place> places = IntStream.range(0, variables.size())
                .mapToObj(index -> new Place(template, index, escaping))
                .collect(toList());
        places.forEach(Positional::check);
        fields = places.stream().map(Field::of).toArray(Field[]::new);
        shortcut = new Shortcut(fields, places, firstSlot);
        furtherFieldsAfter = template.furtherFieldsAfter();
        prefix = Literal.of(template.text(0));
        expectedPrefix = Field.quote(template.text(0));
        fixedText = Slice.of(template.text(0)
                + places.stream()
                        .takeWhile(place -> place.earlyEnd < 0)
                        .map(place -> place.after)
                        .collect(joining()));
        doubts = new Doubts(places, firstSlot, escaping == Escaping.NONE && furtherFieldsAfter != 0);

        boolean hasOneEnd = furtherFieldsAfter == 0 && places.stream().allMatch(place -> place.earlyEnd < 0);
        Slice lastText = Slice.of(template.lastText());
        lastByte = hasOneEnd && !lastText.trim().isEmpty() ? lastText.bytes[lastText.trim().end - 1] : 0;
        endsInCount = hasOneEnd
                && lastText.isEmpty()
                && fields[fields.length - 1].shape == Shape.COUNT
                && !escaping.writesAbsentAsEmpty();

        hasPrintableText = IntStream.rangeClosed(0, fields.length)
                .allMatch(place -> template.text(place).chars().allMatch(PlainText::isPlain));
        needsSecondLook = doubts.applyToPlainText();
    }

    private static void check(Place place) {
        if ((place.before + place.after).contains("\n")) {
            throw new IllegalArgumentException("spans several lines; write it on one, or in quoted pieces");
        }
        Variable next = place.next;
        if (place.after.isEmpty() && next != null && place.variable.shape != Shape.TIME && next.shape != Shape.URI) {
            throw new IllegalArgumentException("has nothing between " + place.variable.name + " and " + next.name
                    + ", so they cannot be told apart; write them as one variable");
        }
    }

    @Override
    public List<Variable> variables() {
        return variables;
    }

    @Override
    public Escaping escaping() {
        return escaping;
    }

    @Override
    public boolean mayFit(byte first, byte last) {
        return (prefix.length() == 0 ? first != '{' : first == prefix.byteAt(0))
                && (lastByte == 0 || last == lastByte)
                && !(endsInCount && last == '"');
    }

    @Override
    public boolean cut(Cut line) {
        line.begin(fields.length, escaping);
        boolean fits = cut(line, line.start, line.end, line.spaceEnd);
        line.wholePlain = hasPrintableText && line.plain && line.rest == line.spaceEnd;
        return fits;
    }

    /** Cuts a stretch of the line. Several spaces for one are padding only if it does not fit as it stands. */
    boolean cut(Cut line, int from, int to, int spaceEnd) {
        if (!prefix.isAt(line.bytes, from, spaceEnd)) {
            return line.fail(expectedPrefix, from);
        }
        int first = from + prefix.length();
        line.plain = true;
        int next = shortcut.cut(line, 0, first, to);
        if (next == fields.length
                && !needsSecondLook
                && (line.rest == to || (escaping != Escaping.NONE && areFurtherFields(line.bytes, line.rest, to)))) {
            return true;
        }
        Search exact = new Search(this, line, from, to, spaceEnd, false).resume(next);
        boolean fits = exact.fits() && !doubts.refuse(line);
        if (exact.isAmbiguous() || (fits && !doubts.hasSpaceInLooseField(line))) {
            return fits;
        }
        int searched = Math.min(to, exact.reach() + 2);
        if (Bytes.indexAfter(line.bytes, from, searched, ' ', ' ', ' ') == searched) {
            return fits;
        }
        int unpadded = prefix.length() > 0 && line.bytes[first - 1] == ' '
                ? Bytes.skip(line.bytes, first, to, ' ', ' ')
                : first;
        if (new Search(this, line, from, to, spaceEnd, true).from(0, unpadded).fits()
                && !doubts.refuse(line)
                && !(fits && doubts.hasSpaceInLooseField(line))) {
            return true;
        }
        return fits
                && new Search(this, line, from, to, spaceEnd, false)
                        .from(0, first)
                        .fits();
    }

    /** Further lines must not pass for further fields, and so be lost. */
    boolean areFurtherFields(byte[] line, int from, int to) {
        boolean separated = line[from] == furtherFieldsAfter || (furtherFieldsAfter == ' ' && line[from] == '\t');
        return furtherFieldsAfter != 0 && separated && Bytes.indexOfLineBreak(line, from, to) == to;
    }

    /** How often every line has this byte in its fixed text. */
    int fixedCount(byte value) {
        return Search.count(fixedText.bytes, fixedText.start, fixedText.end, value);
    }

    /** Whether this is the other syntax with fields of its own where that one takes any further fields. */
    public boolean continues(Positional base) {
        int last = base.fields.length - 1;
        return base.furtherFieldsAfter != 0
                && fields.length > base.fields.length
                && escaping == base.escaping
                && prefix.toString().equals(base.prefix.toString())
                && IntStream.rangeClosed(0, last).allMatch(index -> {
                    String after = fields[index].after.toString();
                    String baseAfter = base.fields[index].after.toString();
                    return fields[index].variable.name.equals(base.fields[index].variable.name)
                            && (index < last
                                    ? after.equals(baseAfter)
                                    : after.startsWith(baseAfter + base.furtherFieldsAfter));
                });
    }

    /** Cuts the further fields of a line that fits a syntax which this one {@link #continues}. */
    public boolean cutRest(Cut line, Positional base) {
        int last = base.fields.length - 1;
        int valueEnd = line.rest - base.fields[last].after.length();
        if (!fields[last].after.isAt(line.bytes, valueEnd, line.end)) {
            return false;
        }
        if (line.spans.length < fields.length) {
            line.spans = Arrays.copyOf(line.spans, fields.length);
        }
        int rest = line.rest;
        boolean plain = line.plain;
        int next = shortcut.cut(line, last + 1, valueEnd + fields[last].after.length(), line.end);
        boolean fits = (next == fields.length && line.rest == line.end)
                || new Search(this, line, rest, line.end, line.spaceEnd, false)
                        .resume(next)
                        .fits();
        line.rest = rest;
        line.plain = plain;
        return fits;
    }
}
