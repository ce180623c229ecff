package io.github.flinkunpack.core.log;

import io.github.flinkunpack.core.text.Ascii;
import io.github.flinkunpack.core.text.Literal;
import io.github.flinkunpack.core.text.Slice;

/** Finds a pattern's fields in one line after another. Not thread-safe. */
final class LineMatcher {
    private final LogPattern pattern;
    private final Field[] fields;
    /** The start and the end of each field. */
    private final int[] bounds;

    private int matchedFields;
    private long millis;
    private int failedAt;
    private boolean valueFailed;

    LineMatcher(LogPattern pattern) {
        this.pattern = pattern;
        this.fields = pattern.fields;
        this.bounds = new int[2 * fields.length];
    }

    boolean matches(byte[] line, int from, int to) {
        if (!pattern.prefix.isAt(line, from, to)) {
            return fail(-1, from, false);
        }
        int at = from + pattern.prefix.length();
        for (int i = 0; i < fields.length; i++) {
            Field field = fields[i];
            int end = field.end(line, at, to);
            if (end < 0 || !readTime(i, line, at, end)) {
                return fail(i, at, true);
            }
            bounds[2 * i] = at;
            bounds[2 * i + 1] = end;
            if (i == pattern.shortEnd && end == to) {
                matchedFields = i + 1;
                return true;
            }
            if (!field.after.isAt(line, end, to)) {
                return fail(i, end, false);
            }
            at = end + field.after.length();
        }
        matchedFields = fields.length;
        return at == to || (pattern.openEnd && Ascii.isSpace(line[at])) || fail(fields.length, at, false);
    }

    private boolean readTime(int index, byte[] line, int from, int end) {
        TimeLayout time = fields[index].variable.time;
        if (time == null) {
            return true;
        }
        long read = time.millis(line, from, end);
        if (index == pattern.timeField) {
            millis = read;
        }
        return read != TimeLayout.INVALID;
    }

    private boolean fail(int field, int at, boolean inValue) {
        matchedFields = field;
        failedAt = at;
        valueFailed = inValue;
        return false;
    }

    boolean has(int field) {
        return field < matchedFields;
    }

    int start(int field) {
        return bounds[2 * field];
    }

    int end(int field) {
        return bounds[2 * field + 1];
    }

    long millis() {
        return millis;
    }

    int failedAt() {
        return failedAt;
    }

    /** What should have stood where the match failed, in the pattern's words only. */
    String expected() {
        if (matchedFields < 0) {
            return quote(pattern.prefix);
        }
        if (matchedFields == fields.length) {
            return "the end of the line";
        }
        Field field = fields[matchedFields];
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
