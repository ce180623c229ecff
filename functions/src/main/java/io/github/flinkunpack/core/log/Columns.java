package io.github.flinkunpack.core.log;

import static java.util.Objects.requireNonNull;

import io.github.flinkunpack.core.log.value.ValueList;
import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Decimal;
import io.github.flinkunpack.core.text.Slice;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The columns that a reader wants, each with its source in one layout. */
final class Columns {
    private static final Set<String> OF_REQUEST = Set.of("request_method", "protocol", "path", "request_path", "query");

    /** The preset's name, or an empty one. */
    final String layout;

    final Source[] sources;

    // What the parts are cut from.
    final Source request;
    final Source target;

    /** Whether a column may need a part of the request. */
    final boolean hasRequest;

    /** For a number column, its place in a line's array, which starts with the parts of the request. */
    final int[] numberPlaces;

    /** The layout's values that no named column stands for. */
    final String[] otherNames;

    final Source[] otherSources;

    private final LogColumn[] wanted;
    private final int[] numbers;

    Columns(
            String layout,
            List<LogColumn> wanted,
            Function<LogColumn, Source> sourceOf,
            Map<String, Source> others,
            Source request,
            Source target) {
        this.request = request;
        this.target = target;
        this.layout = layout;
        this.wanted = wanted.toArray(new LogColumn[0]);
        otherNames = others.keySet().toArray(new String[0]);
        otherSources = others.values().toArray(new Source[0]);
        sources = wanted.stream().map(column -> sourceOf(column, sourceOf)).toArray(Source[]::new);
        hasRequest = request.or(target) != Source.NONE
                && wanted.stream().anyMatch(column -> OF_REQUEST.contains(column.name));
        numbers = IntStream.range(0, sources.length)
                .filter(column -> wanted.get(column).type != LogColumn.Type.TEXT)
                .toArray();
        numberPlaces = IntStream.range(0, sources.length)
                .map(column -> RequestLine.PARTS + Arrays.binarySearch(numbers, column))
                .toArray();
    }

    static Columns ofBadLines(List<LogColumn> wanted) {
        Source error = Source.computed(line -> Slice.of(requireNonNull(line.error())));
        return new Columns(
                "",
                wanted,
                column -> column.name.equals(LogColumn.PARSE_ERROR) ? error : Source.NONE,
                Map.of(),
                Source.NONE,
                Source.NONE);
    }

    private static Source sourceOf(LogColumn column, Function<LogColumn, Source> ofLayout) {
        return column.name.equals(LogColumn.RAW_LINE) ? Source.ofRawLine() : ofLayout.apply(column);
    }

    int numberCount() {
        return numbers.length;
    }

    /** Reads a line's numbers into the array. It returns the first column whose value does not fit, or null. */
    @Nullable
    LogColumn readNumbers(LogLine line, long[] values) {
        for (int i = 0; i < numbers.length; i++) {
            LogColumn column = wanted[numbers[i]];
            long small =
                    column.type == LogColumn.Type.WHOLE ? line.cut.smallNumber(sources[numbers[i]].span(line)) : -1;
            Slice text = small >= 0 ? null : numberText(line, numbers[i]);
            long bits = small >= 0 ? column.bitsOf(small) : text == null ? LogLine.NO_NUMBER : column.bitsOf(text);
            values[RequestLine.PARTS + i] = bits;
            if (bits == LogLine.NO_NUMBER && (small >= 0 || text != null)) {
                return column;
            }
        }
        return null;
    }

    /** Of a list, a number column takes the last value. */
    private static @Nullable Slice numberText(LogLine line, int column) {
        Slice text = line.text(column);
        if (text == null || (!text.isEmpty() && Bytes.indexOf(text.bytes, text.start, text.end, ' ') == text.end)) {
            return text;
        }
        return ValueList.lastValue(text);
    }

    /** A decimal does not fit into a line's numbers, so it is read again. */
    BigDecimal decimal(LogLine line, int column) {
        Slice last = requireNonNull(numberText(line, column));
        Decimal number = new Decimal();
        number.read(last.bytes, last.start, last.end);
        return requireNonNull(number.toBigDecimal());
    }
}
