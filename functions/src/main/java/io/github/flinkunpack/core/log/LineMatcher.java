package io.github.flinkunpack.core.log;

import static java.util.Objects.requireNonNull;

import io.github.flinkunpack.core.text.Ascii;
import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Literal;
import io.github.flinkunpack.core.text.Slice;

/** Finds a pattern's fields in one line after another. Not thread-safe. */
final class LineMatcher {
    private final LogPattern pattern;
    private final Field[] fields;
    /** The fields have the slots after those of the request's parts. */
    final Spans spans;

    private int failedField;
    private long millis;
    private int failedAt;
    private boolean valueFailed;

    LineMatcher(LogPattern pattern) {
        this.pattern = pattern;
        this.fields = pattern.fields;
        this.spans = new Spans(RequestLine.PARTS + fields.length);
    }

    boolean matches(byte[] line, int from, int to) {
        if (!pattern.prefix.isAt(line, from, to)) {
            return fail(-1, from, false);
        }
        int at = from + pattern.prefix.length();
        for (int i = 0; i < fields.length; i++) {
            Field field = fields[i];
            int end = field.end(line, at, to);
            if (end < 0 || (field.isTime && !readTime(i, line, at, end))) {
                return fail(i, at, true);
            }
            spans.set(RequestLine.PARTS + i, at, end - at == 1 && line[at] == '-' ? -1 : end);
            if (i == pattern.shortEnd && end == to) {
                for (int absent = i + 1; absent < fields.length; absent++) {
                    spans.setNull(RequestLine.PARTS + absent, to);
                }
                return true;
            }
            if (!field.after.isAt(line, end, to)) {
                return fail(i, end, false);
            }
            at = end + field.after.length();
        }

        return at == to || (pattern.openEnd && areMoreFields(line, at, to)) || fail(fields.length, at, false);
    }

    /** Further lines must not pass for further fields, and so be lost. */
    private static boolean areMoreFields(byte[] line, int from, int to) {
        return Ascii.isSpace(line[from]) && Bytes.indexOfEither(line, from, to, '\r', '\n') == to;
    }

    private boolean readTime(int index, byte[] line, int from, int end) {
        long read = requireNonNull(fields[index].variable.time).millis(line, from, end);
        if (index == pattern.timeField) {
            millis = read;
        }
        return read != TimeLayout.INVALID;
    }

    private boolean fail(int field, int at, boolean inValue) {
        failedField = field;
        failedAt = at;
        valueFailed = inValue;
        return false;
    }

    long millis() {
        return millis;
    }

    int failedAt() {
        return failedAt;
    }

    /** What should have stood where the match failed, in the pattern's words only. */
    String expected() {
        if (failedField < 0) {
            return quote(pattern.prefix);
        }
        if (failedField == fields.length) {
            return "the end of the line";
        }
        Field field = fields[failedField];
        Variable variable = field.variable;
        if (!valueFailed) {
            return quote(field.after) + " after " + variable.name;
        }
        return (variable.shape == Shape.TIME ? "a time" : variable.shape.isNumber() ? "a number" : "a name") + " for "
                + variable.name;
    }

    private static String quote(Literal text) {
        return "'" + Escapes.printable(Slice.of(text.toString())) + "'";
    }
}
