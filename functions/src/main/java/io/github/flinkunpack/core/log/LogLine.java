package io.github.flinkunpack.core.log;

import io.github.flinkunpack.core.log.syntax.Cut;
import io.github.flinkunpack.core.log.value.Span;
import io.github.flinkunpack.core.log.value.TimeLayout;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.text.TextSink;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One line, good or bad. A column is asked for by its place in the reader's list. Numbers have been read already, since
 * they can make a line bad; text costs nothing until it is asked for. A bad line has only its {@code raw_line}, its
 * {@code parse_error} and a time.
 */
public final class LogLine {
    public static final int MAX_BYTES = 1 << 20;

    static final long NO_NUMBER = Long.MIN_VALUE;
    static final long NO_TIME = TimeLayout.NEEDS_ZONE;

    /** Flink fails on a NULL row time, and any later time than the epoch could move a watermark past good rows. */
    private static final long TIME_OF_BAD_LINE = 0;

    private static final long[] NO_NUMBERS = {};

    /** The line as it came, with any envelope. */
    final Slice raw;

    final Cut cut;

    private final Columns columns;
    /** The parts of the request, and then the number columns. */
    private final long[] numbers;

    private final @Nullable String error;
    private long millis;

    /** The bytes that the parts of the request are in. */
    private byte[] requestBytes;

    private boolean requestIsPlain;
    private boolean targetIsCut;

    /** A good line. Its {@link Reading} fills in the time, the numbers and the parts before anyone else sees it. */
    LogLine(Columns columns, Slice raw, Cut cut, long[] numbers) {
        this(columns, raw, cut, NO_TIME, numbers, null);
    }

    private LogLine(Columns columns, Slice raw, Cut cut, long millis, long[] numbers, @Nullable String error) {
        this.columns = columns;
        this.raw = raw;
        this.cut = cut;
        this.millis = millis;
        this.numbers = numbers;
        this.error = error;
        this.requestBytes = cut.bytes;
    }

    static LogLine bad(Columns ofBadLines, Slice raw, String error) {
        return new LogLine(ofBadLines, raw, new Cut(raw), TIME_OF_BAD_LINE, NO_NUMBERS, error);
    }

    void setTime(long epochMillis) {
        millis = epochMillis;
    }

    public boolean isGood() {
        return error == null;
    }

    /** What was expected at which byte, counted from 1; null for a good line. It quotes nothing of the line. */
    public @Nullable String error() {
        return error;
    }

    /** The name of the preset that has read the line. It is empty for a bad line and for a user's own pattern. */
    public String layout() {
        return columns.layout;
    }

    /** Whether the line was found inside a shipper's JSON or behind a prefix. */
    public boolean wasEnveloped() {
        return cut.bytes != raw.bytes || cut.start != raw.start;
    }

    public boolean hasTime() {
        return millis != NO_TIME;
    }

    public long epochMillis() {
        return millis;
    }

    /** A text column, as valid UTF-8 without control characters. */
    public @Nullable Slice text(int column) {
        return columns.sources[column].of(this);
    }

    /** Gives a text column to the sink, unless it is NULL. It returns whether it did. */
    public boolean giveText(int column, TextSink sink, int place) {
        long span = columns.sources[column].span(this);
        if (Span.isPlain(span)) {
            sink.putText(place, cut.bytes, Span.start(span), Span.end(span));
            return true;
        }
        Slice text = span == Span.NONE ? null : text(column);
        if (text != null) {
            sink.putText(place, text.bytes, text.start, text.end);
        }
        return text != null;
    }

    @SuppressWarnings(
            "deprecation") // The constructor is for ASCII only, which plain text is, and the cheapest way to copy it.
    public @Nullable String string(int column) {
        long span = columns.sources[column].span(this);
        if (Span.isPlain(span)) {

            return new String(cut.bytes, 0, Span.start(span), Span.end(span) - Span.start(span));
        }
        return span == Span.NONE ? null : Objects.toString(text(column), null);
    }

    public boolean hasNumber(int column) {
        return error == null && bits(column) != NO_NUMBER;
    }

    public long whole(int column) {
        return bits(column);
    }

    public double floating(int column) {
        return Double.longBitsToDouble(bits(column));
    }

    public BigDecimal decimal(int column) {
        return columns.decimal(this, column);
    }

    private long bits(int column) {
        return numbers[columns.numberPlaces[column]];
    }

    /** Gives each value that is not NULL and that no named column stands for. */
    public void forEachOther(BiConsumer<String, Slice> action) {
        for (int i = 0; i < columns.otherNames.length; i++) {
            Slice value = columns.otherSources[i].of(this);
            if (value != null) {
                action.accept(columns.otherNames[i], value);
            }
        }
    }

    @Nullable
    Slice part(int part) {
        byte[] bytes = requestBytes;
        long span = spanOfPart(part);
        return span == Span.NONE ? null : new Slice(bytes, Span.start(span), Span.end(span));
    }

    /** The same as a span, which is not plain if the request has been decoded. */
    long partInLine(int part) {
        return requestIsPlain ? spanOfPart(part) : Span.ENCODED;
    }

    /** Whether the line as it came is known to be printable ASCII. */
    boolean isPlainText() {
        return cut.isPrintable() && !wasEnveloped();
    }

    /** Most queries ask only for the whole target, so it is cut when its path or query is first wanted. */
    private long spanOfPart(int part) {
        if (part > RequestLine.TARGET && !targetIsCut && numbers[RequestLine.TARGET] != Span.NONE) {
            targetIsCut = true;
            RequestLine.cutTarget(requestBytes, numbers);
        }
        return numbers[part];
    }

    /** Cuts the request once for all of its parts. */
    void cutRequest() {
        long request = columns.request.span(this);
        requestIsPlain = request == Span.NONE
                ? takeTarget(columns.target.span(this))
                : Span.isPlain(request) && RequestLine.cut(cut.bytes, Span.start(request), Span.end(request), numbers);
        if (!requestIsPlain) {
            requestBytes = cutDecodedRequest();
        }
    }

    private byte[] cutDecodedRequest() {
        Slice request = columns.request.of(this);
        if (request != null && RequestLine.cut(request.bytes, request.start, request.end, numbers)) {
            return request.bytes;
        }
        Slice target = columns.target.of(this);
        takeTarget(target == null ? Span.NONE : Span.of(target.start, target.end));
        return target == null ? cut.bytes : target.bytes;
    }

    /** For a line that has no whole request. It returns whether the span is plain. */
    private boolean takeTarget(long span) {
        Arrays.fill(numbers, 0, RequestLine.PARTS, Span.NONE);
        numbers[RequestLine.TARGET] = span;
        return Span.isPlain(span);
    }
}
