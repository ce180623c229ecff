package io.github.flinkunpack.core.log;

import io.github.flinkunpack.core.log.value.Printable;
import io.github.flinkunpack.core.log.value.Span;
import io.github.flinkunpack.core.text.Slice;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where a column's text comes from. If a line has no value there, the next source is asked. */
final class Source {
    static final Source NONE = new Source(Kind.NOTHING, 0, line -> null, null);

    /** What {@link #span} gives for a value that is not plain text in the line, and must be asked for with {@link #of}. */
    private static final long ELSEWHERE = Span.ENCODED;

    private enum Kind {
        /** A value just as the line has it. */
        SLOT,
        /** A value that is made of a slot's, and so is absent if the slot is. */
        FROM_SLOT,
        PART,
        RAW_LINE,
        COMPUTED,
        NOTHING
    }

    private final Kind kind;

    /** The slot, or the part of the request. */
    private final int number;

    private final Function<LogLine, @Nullable Slice> value;
    private final @Nullable Source next;

    private Source(Kind kind, int number, Function<LogLine, @Nullable Slice> value, @Nullable Source next) {
        this.kind = kind;
        this.number = number;
        this.value = value;
        this.next = next;
    }

    static Source ofSlot(int slot) {
        return new Source(Kind.SLOT, slot, line -> line.cut.value(slot), null);
    }

    /** A slot in which a dash stands for a value. */
    static Source ofSlot(int slot, Slice dash) {
        return ofSlot(slot).or(new Source(Kind.FROM_SLOT, slot, line -> line.cut.isDash(slot) ? dash : null, null));
    }

    /** A part of the request, as {@link RequestLine} numbers them. */
    static Source ofPart(int part) {
        return new Source(Kind.PART, part, line -> line.part(part), null);
    }

    static Source ofRawLine() {
        return new Source(Kind.RAW_LINE, 0, line -> Printable.of(line.raw), null);
    }

    static Source computed(Function<LogLine, @Nullable Slice> value) {
        return new Source(Kind.COMPUTED, 0, value, null);
    }

    /** This source's value, or the other's where this one has none. */
    Source or(Source other) {
        if (this == NONE || other == NONE) {
            return this == NONE ? other : this;
        }
        return new Source(kind, number, value, next == null ? other : next.or(other));
    }

    Source map(Function<Slice, @Nullable Slice> change) {
        if (this == NONE) {
            return NONE;
        }
        Function<LogLine, @Nullable Slice> changed = line -> {
            Slice own = ownValue(line);
            return own == null ? null : change.apply(own);
        };
        return new Source(
                kind == Kind.SLOT || kind == Kind.FROM_SLOT ? Kind.FROM_SLOT : Kind.COMPUTED,
                number,
                changed,
                next == null ? null : next.map(change));
    }

    /** The value, as valid text. */
    @Nullable
    Slice of(LogLine line) {
        for (Source source = this; source != null; source = source.next) {
            Slice own = source.ownSpan(line) == Span.NONE ? null : source.ownValue(line);
            if (own != null) {
                return own;
            }
        }
        return null;
    }

    private @Nullable Slice ownValue(LogLine line) {
        return kind == Kind.SLOT ? line.cut.value(number) : value.apply(line);
    }

    /**
     * Where the value stands in the line's bytes, if the span is plain, or {@link Span#NONE} if there is no value. Any
     * other span says nothing. Most values are plain, and so need no object.
     */
    long span(LogLine line) {
        long span = ownSpan(line);
        return span != Span.NONE || next == null ? span : next.laterSpan(line);
    }

    /** The same in a loop, which the first source of most columns can do without. */
    private long laterSpan(LogLine line) {
        long span = Span.NONE;
        for (Source source = this; source != null && span == Span.NONE; source = source.next) {
            span = source.ownSpan(line);
        }
        return span;
    }

    private long ownSpan(LogLine line) {
        if (kind == Kind.SLOT) {
            long span = line.cut.span(number);
            return span == Span.DASH ? Span.NONE : span;
        }
        if (kind == Kind.PART) {
            return line.partInLine(number);
        }
        if (kind == Kind.RAW_LINE) {
            return line.isPlainText() ? Span.of(line.raw.start, line.raw.end) : ELSEWHERE;
        }
        return kind == Kind.NOTHING || (kind == Kind.FROM_SLOT && line.cut.span(number) == Span.NONE)
                ? Span.NONE
                : ELSEWHERE;
    }
}
