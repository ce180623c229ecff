package io.github.flinkunpack.core.log.syntax;

import io.github.flinkunpack.core.log.value.Shape;
import io.github.flinkunpack.core.log.value.Span;
import io.github.flinkunpack.core.log.value.Variable;
import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.text.SliceBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The lines of a W3C log: values between tabs or, in a line without a tab, between spaces. A value in double quotes may
 * hold both, and has its own quotes doubled.
 */
public final class Separated implements Syntax {
    private final List<Variable> variables;
    private final Shape[] shapes;
    private final boolean[] checked;
    private final Escaping escaping;
    private final int fewest;
    private final boolean takesMore;
    private final String expectedCount;

    /** @param fewest how many values a line must have */
    public Separated(List<Variable> variables, Escaping escaping, int fewest, boolean takesMore) {
        this.variables = List.copyOf(variables);
        this.escaping = escaping;
        this.fewest = fewest;
        this.takesMore = takesMore;
        shapes = variables.stream().map(variable -> variable.shape).toArray(Shape[]::new);
        checked = new boolean[shapes.length];
        for (int slot = 0; slot < shapes.length; slot++) {
            checked[slot] = shapes[slot].isNumber() || shapes[slot].refusesSomeText();
        }
        expectedCount = "the " + variables.size() + " fields of the header";
    }

    @Override
    public List<Variable> variables() {
        return variables;
    }

    @Override
    public Escaping escaping() {
        return escaping;
    }

    /** Whether this syntax reads the lines of the other one just as that does. */
    public boolean reads(Separated other) {
        int count = other.shapes.length;
        return count >= fewest
                && (takesMore || count <= shapes.length)
                && IntStream.range(0, Math.min(count, shapes.length))
                        .allMatch(slot -> variables.get(slot).name.equals(other.variables.get(slot).name));
    }

    @Override
    public boolean mayFit(byte first, byte last) {
        return first != '{';
    }

    @Override
    public boolean cut(Cut line) {
        line.begin(shapes.length, escaping);
        byte[] bytes = line.bytes;
        int to = line.end;
        char separator = Bytes.indexOf(bytes, line.start, to, '\t') < to ? '\t' : ' ';
        int at = line.start;
        int slot = 0;
        for (; slot < shapes.length && at <= to; slot++) {
            int end = valueEnd(bytes, at, to, separator);
            if (checked[slot] && !shapes[slot].holds(bytes, at, end)) {
                return line.fail(variables.get(slot).description(), at);
            }
            line.spans[slot] = escaping.keep(shapes[slot], bytes, Span.of(at, end) | Span.ENCODED);
            at = end + 1;
        }
        if (slot < fewest || (at <= to && !takesMore)) {
            return line.fail(expectedCount, Math.min(at, to));
        }
        Arrays.fill(line.spans, slot, shapes.length, Span.NONE);
        // Where the number of fields is open, a further line could pass for some of them.
        int lineEnd = takesMore ? Bytes.indexOfLineBreak(bytes, line.start, to) : to;
        return lineEnd == to || line.fail("the end of the line", lineEnd);
    }

    private static int valueEnd(byte[] bytes, int from, int to, char separator) {
        if (from < to && bytes[from] == '"') {
            int quote = Bytes.indexOf(bytes, from + 1, to, '"');
            while (quote + 1 < to && bytes[quote + 1] == '"') {
                quote = Bytes.indexOf(bytes, quote + 2, to, '"');
            }
            if (quote + 1 == to || (quote < to && bytes[quote + 1] == separator)) {
                return quote + 1;
            }
        }
        return Bytes.indexOf(bytes, from, to, separator);
    }

    static Slice unquote(Slice value) {
        byte[] bytes = value.bytes;
        if (value.length() < 2 || bytes[value.start] != '"' || bytes[value.end - 1] != '"') {
            return value;
        }
        SliceBuilder text = new SliceBuilder(value.length());
        for (int at = value.start + 1; at < value.end - 1; at++) {
            text.append(bytes[at]);
            at += bytes[at] == '"' && bytes[at + 1] == '"' ? 1 : 0;
        }
        return text.build();
    }
}
