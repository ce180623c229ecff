package io.github.flinkunpack.core.log;

import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.text.Words;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;

/** Says what a line that does not fit its pattern may be instead, without quoting it. */
final class LayoutHint {
    private static final Map<Preset, LogPattern> PRESETS = new EnumMap<>(Preset.class);

    static {
        Arrays.stream(Preset.values()).forEach(preset -> PRESETS.put(preset, LogPattern.of(preset)));
    }

    private LayoutHint() {}

    /** Text to add to the message; empty if there is nothing to say. */
    static String about(Slice line) {
        for (Map.Entry<Preset, LogPattern> preset : PRESETS.entrySet()) {
            if (new LineMatcher(preset.getValue()).matches(line.bytes, line.start, line.end)) {
                return "; the pattern '" + preset.getKey().label + "' would read this line";
            }
        }
        Slice text = line.trim();
        if (text.length() > 1 && text.bytes[text.start] == '{' && text.bytes[text.end - 1] == '}') {
            return "; the line is JSON: read it with the json format, and its message with PARSE_ACCESS_LOG";
        }
        if (isUtf16(line)) {
            return "; the line is UTF-16: save the file as UTF-8";
        }
        boolean several = Bytes.indexOfEither(line.bytes, line.start, line.end, '\r', '\n') < line.end;
        return several
                ? "; it holds a line break: give one line at a time, or save the file with LF or CRLF line ends"
                : "";
    }

    /** ASCII in UTF-16 has a zero in every other byte, after any byte-order mark. */
    private static boolean isUtf16(Slice line) {
        long zeros = Words.equalTo(Words.at(line.bytes, line.start + 2), 0);
        return line.length() >= 2 + Words.SIZE && (zeros == 0x8000800080008000L || zeros == 0x0080008000800080L);
    }
}
