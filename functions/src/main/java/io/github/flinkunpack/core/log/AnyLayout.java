package io.github.flinkunpack.core.log;

import io.github.flinkunpack.core.log.syntax.Cut;
import io.github.flinkunpack.core.text.Slice;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds out which preset would read a line. The presets are compiled when it is first asked. */
public final class AnyLayout {
    private static final LogReader READER =
            new LogReader(LogPattern.compile(LogPattern.AUTO).in(ZoneOffset.UTC), List.of());

    private AnyLayout() {}

    /** The name of the preset that reads the message's first good line. */
    public static Optional<String> of(byte[] message) {
        List<String> layouts = new ArrayList<>();
        READER.another().readMessage(message, line -> layouts.add(line.layout()));
        return layouts.stream().filter(layout -> !layout.isEmpty()).findFirst();
    }

    /** The line as a preset reads it without taking an envelope off, or null. */
    static @Nullable LogLine readBare(Slice line, Cut cut) {
        return READER.readBare(line, cut);
    }
}
