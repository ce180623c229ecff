package io.github.flinkunpack.core.log;

import io.github.flinkunpack.core.log.envelope.Envelopes;
import io.github.flinkunpack.core.log.syntax.Cut;
import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.ReadAhead;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.text.Utf8;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads lines by one pattern: finds them in a message, takes their envelopes off, and follows headers. Not thread-safe. */
public final class LogReader {
    /** Takes the lines of a message. */
    public interface Sink<E extends Exception> {
        void accept(LogLine line) throws E;
    }

    private final Headers headers;
    private final Columns ofBadLines;
    private final boolean isAuto;
    private final boolean readsHeaders;

    private final ReadAhead readAhead = new ReadAhead();

    public LogReader(LogPattern pattern, List<LogColumn> columns) {
        this(new Headers(pattern, columns), Columns.ofBadLines(columns), pattern.isAuto, pattern.readsHeaders());
    }

    private LogReader(Headers headers, Columns ofBadLines, boolean isAuto, boolean readsHeaders) {
        this.headers = headers;
        this.ofBadLines = ofBadLines;
        this.isAuto = isAuto;
        this.readsHeaders = readsHeaders;
    }

    /** A reader of the same pattern and columns, for another thread. It costs next to nothing. */
    public LogReader another() {
        return new LogReader(headers.another(), ofBadLines, isAuto, readsHeaders);
    }

    /** Reads text that is one line by itself, whatever it holds. One that is null, blank or a comment is bad. */
    public LogLine read(@Nullable Slice text) {
        Slice whole = text == null ? Slice.EMPTY : text;
        readAhead.fetch(whole.bytes, whole.start, whole.end);
        Slice raw = withoutEnds(whole.bytes, whole.start, whole.end);
        headers.forget();
        LogLine line = readRaw(raw);
        if (line != null) {
            return line;
        }
        if (headers.differFromPattern()) {
            return lonelyHeader(raw);
        }
        return bad(
                raw,
                Cut.expectedAt("a log line", 0) + ", but it is "
                        + (text == null ? "NULL" : raw.trim().isEmpty() || !readsHeaders ? "blank" : "a comment"));
    }

    /** Reads a file's next line, whose header may have come earlier. It is null for a blank line or a comment. */
    public @Nullable LogLine readNext(byte[] bytes, int from, int to) {
        return readRaw(withoutEnds(bytes, from, to));
    }

    /** Reads each line of a message but the blank ones and the comments. */
    public <E extends Exception> void readMessage(byte[] message, Sink<E> sink) throws E {
        headers.forget();
        readAhead.fetch(message, 0, message.length);
        // Most messages are one line. Cutting a line looks at every byte, which saves the search for its end.
        Slice whole = withoutEnds(message, 0, message.length);
        Cut cut = new Cut(whole);
        boolean mayBeLine = cut.end > cut.start && whole.length() <= LogLine.MAX_BYTES && !isComment(cut);
        LogLine only = mayBeLine ? readIfOneLine(whole, cut) : null;
        if (only != null) {
            sink.accept(only);
        } else {
            readEachLine(message, sink);
        }
    }

    private @Nullable LogLine readIfOneLine(Slice whole, Cut cut) {
        if (cut.bytes[cut.start] == '{' && cut.json() != null) {
            return cut.hasLineFeed() ? null : readInside(whole, cut);
        }
        LogLine line = readBare(whole, cut);
        return line == null || cut.hasLineFeed() ? null : line;
    }

    private <E extends Exception> void readEachLine(byte[] message, Sink<E> sink) throws E {
        boolean hasLines = false;
        for (int at = 0; at < message.length; ) {
            int lineFeed = Bytes.indexOf(message, at, message.length, '\n');
            LogLine line = readNext(message, at, lineFeed);
            if (line != null) {
                hasLines = true;
                sink.accept(line);
            }
            at = lineFeed + 1;
        }
        if (!hasLines && headers.differFromPattern()) {
            sink.accept(lonelyHeader(withoutEnds(message, 0, Math.min(message.length, LogLine.MAX_BYTES))));
        }
    }

    private @Nullable LogLine readRaw(Slice raw) {
        if (raw.length() > LogLine.MAX_BYTES) {
            return bad(
                    raw.slice(raw.start, raw.start + LogLine.MAX_BYTES),
                    Cut.expectedAt("the end of the line", LogLine.MAX_BYTES) + ": a line holds at most 1 MiB");
        }
        return readInside(raw, new Cut(raw));
    }

    /** Takes off one envelope after another, until the text fits. */
    private @Nullable LogLine readInside(Slice raw, Cut outermost) {
        Slice text = raw;
        Cut cut = outermost;
        for (int depth = 0; ; depth++) {
            if (cut.end == cut.start) {
                return null;
            }
            // A file with other line ends is all one line, which must not be passed over for starting with a comment.
            if (isComment(cut) && Bytes.indexOfLineBreak(cut.bytes, cut.start, cut.end) == cut.end) {
                return headers.note(text.trim())
                        ? null
                        : bad(raw, Cut.expectedAt("the names of the fields after #Fields:", 0));
            }
            LogLine line = readBare(raw, cut);
            if (line != null) {
                return line;
            }
            Slice content = depth < Envelopes.MAX_DEPTH ? Envelopes.contentOf(text, cut.json()) : null;
            if (content == null) {
                return bad(raw, mismatch(cut, depth) + LayoutHint.about(text, !isAuto));
            }
            if (Envelopes.holdsPart(text)) {
                return bad(
                        raw,
                        Cut.expectedAt("a whole line", 0)
                                + ", but the container runtime has marked it as a part (P); have the shipper join the parts");
            }
            text = withoutEnds(content.bytes, content.start, content.end);
            cut = new Cut(text);
        }
    }

    /** The line by the layouts in force, or null if it fits none as it stands. It changes nothing in this reader. */
    @Nullable
    LogLine readBare(Slice raw, Cut cut) {
        return headers.readings().read(raw, cut);
    }

    private boolean isComment(Cut cut) {
        return readsHeaders && cut.bytes[Bytes.trimStart(cut.bytes, cut.start, cut.end)] == '#';
    }

    private String mismatch(Cut cut, int depth) {
        return (isAuto ? "the line has no known layout; the nearest one " : "")
                + cut.failure()
                + (depth > 0 ? " of the line in the envelope" : "");
    }

    private LogLine lonelyHeader(Slice raw) {
        return bad(
                raw,
                Cut.expectedAt("log lines after the header", 0)
                        + ", since it holds only for its own message and differs from the pattern; set 'access-log.pattern' to this #Fields: line");
    }

    private LogLine bad(Slice raw, String error) {
        return LogLine.bad(ofBadLines, raw, error);
    }

    /** The text without a byte-order mark and a line end. */
    private static Slice withoutEnds(byte[] bytes, int from, int to) {
        int start = Utf8.skipByteOrderMark(bytes, from, to);
        int end = to > start && bytes[to - 1] == '\n' ? to - 1 : to;
        while (end > start && bytes[end - 1] == '\r') {
            end--;
        }
        return new Slice(bytes, start, end);
    }
}
