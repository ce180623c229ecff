package io.github.flinkunpack.core.log;

import static java.util.stream.Collectors.toList;

import io.github.flinkunpack.core.log.dialect.Layout;
import io.github.flinkunpack.core.log.dialect.Moment;
import io.github.flinkunpack.core.log.dialect.Preset;
import io.github.flinkunpack.core.log.syntax.Cut;
import io.github.flinkunpack.core.log.syntax.Keyed;
import io.github.flinkunpack.core.log.syntax.Positional;
import io.github.flinkunpack.core.log.syntax.Syntax;
import io.github.flinkunpack.core.log.value.Shape;
import io.github.flinkunpack.core.log.value.Span;
import io.github.flinkunpack.core.log.value.TimeLayout;
import io.github.flinkunpack.core.text.Slice;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One layout, prepared for one reader's columns. It makes the row of a line whose values have been found. */
final class Reading {

    final Syntax syntax;
    final Columns columns;

    /** Readings that name the further fields of this one. Under {@code auto}, they save reading a line's start again. */
    final List<Reading> continuations = new ArrayList<>();

    private final Columns ofBadLines;
    private final Sources sources;
    private final @Nullable ZoneId zone;
    private final Moment[] moments;
    private final Source[] times;

    /** Whether a time without a zone makes the line bad, rather than its {@code event_time} NULL. */
    private final boolean needsZone;

    private final boolean needsTime;

    /** The slot of a time whose own layout has found its end, so that it is known to have that form; else -1. */
    private final int timeSlot;

    // What a line that is read by key must have, since nothing else tells it from other messages.
    private final Source status;
    private final Source request;

    Reading(Layout layout, LogPattern pattern, List<LogColumn> wanted) {
        syntax = withFurtherColumns(layout, pattern, wanted);
        sources = new Sources(syntax, layout.moments);
        zone = pattern.zone;
        boolean byKey = syntax instanceof Keyed;
        moments = layout.moments.stream().limit(byKey ? Long.MAX_VALUE : 1).toArray(Moment[]::new);
        times = Arrays.stream(moments).map(sources::textOf).toArray(Source[]::new);
        needsZone = pattern.isAuto || (moments.length > 0 && moments[0].layout.says() == TimeLayout.Says.INSTANT);
        needsTime = pattern.needsTime;
        timeSlot = syntax instanceof Positional && moments.length > 0 && moments[0].parts.size() == 1
                ? sources.slotOf(moments[0])
                : -1;
        status = byKey ? sources.anyStatus() : Source.NONE;
        request =
                Preset.named(layout.name).filter(Preset::needsRequest).isPresent() ? sources.anyRequest() : Source.NONE;
        Function<String, Source> text =
                name -> pattern.isAuto && name.equals(LogColumn.LAYOUT) ? constant(layout.name) : sources.text(name);
        Map<String, Source> others = new LinkedHashMap<>();
        pattern.otherColumns(layout).forEach(name -> others.put(name, text.apply(name)));
        others.values().removeIf(source -> source == Source.NONE);
        columns = new Columns(
                layout.name,
                wanted,
                column -> column.type == LogColumn.Type.TEXT ? text.apply(column.name) : sources.number(column.name),
                others,
                sources.request(),
                sources.target());
        ofBadLines = Columns.ofBadLines(wanted);
    }

    private static Source constant(String text) {
        Slice value = Slice.of(text);
        return Source.computed(line -> value);
    }

    /** Under a preset that is read by key, a column that its pattern lacks is the key of that name. */
    private static Syntax withFurtherColumns(Layout layout, LogPattern pattern, List<LogColumn> wanted) {
        if (!(layout.syntax instanceof Keyed) || layout.name.isEmpty()) {
            return layout.syntax;
        }
        List<String> further = wanted.stream()
                .map(column -> column.name)
                .filter(name -> !pattern.isCommonColumn(name) && !LogPattern.hasVariable(layout, name))
                .collect(toList());
        return further.isEmpty() ? layout.syntax : ((Keyed) layout.syntax).withFurther(further);
    }

    /**
     * The line, which may still be bad for a fault of its own. It is null if the values show that it has another
     * layout after all.
     */
    @Nullable
    LogLine lineOf(Slice raw, Cut cut) {
        long[] numbers = new long[RequestLine.PARTS + columns.numberCount()];
        LogLine line = new LogLine(columns, raw, cut, numbers);
        if (!hasWhatItNeeds(line)) {
            return null;
        }
        long millis = millis(line);
        if (millis == TimeLayout.INVALID) {
            cut.refuse("a time for " + moments[0].name, cut.positionOf(sources.slotOf(moments[0])));
            return null;
        }
        if (millis == TimeLayout.NEEDS_ZONE && (needsTime || (needsZone && moments.length > 0))) {
            return moments.length == 0
                    ? bad(line, "a date and a time in the header's fields", -1, "")
                    : bad(
                            line,
                            "a time with its zone",
                            sources.slotOf(moments[0]),
                            "; give the log's time zone, as in 'access-log.time-zone' = 'Europe/Berlin'");
        }
        line.setTime(millis);
        if (columns.hasRequest) {
            line.cutRequest();
        }
        LogColumn misfit = columns.readNumbers(line, numbers);
        return misfit == null ? line : bad(line, misfit.description(), sources.slotOf(misfit.name), "");
    }

    private boolean hasWhatItNeeds(LogLine line) {
        if (status != Source.NONE && line.cut.smallNumber(status.span(line)) < 0) {
            Slice code = status.of(line);
            if (code == null || !Shape.STATUS.holds(code.bytes, code.start, code.end)) {
                return line.cut.fail("a number for status", line.cut.start);
            }
        }
        return request == Source.NONE
                || Span.isPlain(request.span(line))
                || request.of(line) != null
                || line.cut.fail("a request or a URI", line.cut.start);
    }

    /** That of the first moment that the line has a valid time for. */
    private long millis(LogLine line) {
        if (timeSlot >= 0 && line.cut.has(timeSlot)) {
            long span = line.cut.span(timeSlot);
            return moments[0].layout.millis(line.cut.bytes, Span.start(span), Span.end(span), zone);
        }
        long millis = moments.length == 0 ? LogLine.NO_TIME : TimeLayout.INVALID;
        for (int i = 0; i < moments.length && millis == TimeLayout.INVALID; i++) {
            Slice text = times[i].of(line);
            TimeLayout layout = moments[i].layout;
            if (text != null && layout.end(text.bytes, text.start, text.end) == text.end) {
                millis = layout.millis(text.bytes, text.start, text.end, zone);
            }
        }
        return millis;
    }

    private LogLine bad(LogLine line, String expected, int slot, String advice) {
        int offset = slot < 0 ? 0 : line.cut.positionOf(slot) - line.cut.start;
        return LogLine.bad(ofBadLines, line.raw, Cut.expectedAt(expected, offset) + advice);
    }
}
