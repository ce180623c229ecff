package io.github.flinkunpack.core.log;

import io.github.flinkunpack.core.log.syntax.Cut;
import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.text.Words;

/** Says what a line that does not fit its pattern may be instead, without quoting it. */
final class LayoutHint {
    private LayoutHint() {}

    /** Text to add to the message; empty if there is nothing to say. */
    static String about(Slice line, boolean tryPresets) {
        Cut cut = new Cut(line);
        if (isUtf16(line)) {
            return "; the line is UTF-16: save the file as UTF-8";
        }
        if (Bytes.indexOfLineBreak(line.bytes, cut.start, cut.end) < cut.end) {
            return "; it holds a line break: give one line at a time, or save the file with LF or CRLF line ends";
        }
        LogLine read = tryPresets ? AnyLayout.readBare(line, cut) : null;
        if (read != null) {
            return "; the pattern '" + read.layout() + "' would read this line";
        }
        if (line.bytes[line.start] == '#') {
            return "; the patterns 'w3c', 'cloudfront' and 'auto' would take this line for a header or a comment";
        }
        return cut.json() != null
                ? "; the line is JSON, but has neither a request's members nor a log line as its message"
                : "";
    }

    /** ASCII in UTF-16 has a zero in every other byte, after any byte-order mark. */
    private static boolean isUtf16(Slice line) {
        long zeros = Words.equalTo(Words.at(line.bytes, line.start + 2), 0);
        return line.length() >= 2 + Words.SIZE && (zeros == 0x8000800080008000L || zeros == 0x0080008000800080L);
    }
}
