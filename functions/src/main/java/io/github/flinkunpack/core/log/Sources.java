package io.github.flinkunpack.core.log;

import static java.util.stream.Collectors.toList;

import io.github.flinkunpack.core.log.dialect.Moment;
import io.github.flinkunpack.core.log.syntax.Keyed;
import io.github.flinkunpack.core.log.syntax.Syntax;
import io.github.flinkunpack.core.log.value.Unit;
import io.github.flinkunpack.core.log.value.Variable;
import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Decimal;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.text.SliceBuilder;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Says which of a layout's variables fill each column, and how. This is all that the columns know of a layout. */
final class Sources {
    /** A path that may have its query, or have it in {@code args}. JSON logs call both {@code uri}. */
    static final String PATH_OR_URI = "path_or_uri";

    private static final Slice ZERO = Slice.of("0");

    private final List<Variable> variables;
    private final List<Moment> moments;

    /** A line that is read by key may have any of the variables for a column. Any other line has them all. */
    private final boolean byKey;

    Sources(Syntax syntax, List<Moment> moments) {
        this.variables = syntax.variables();
        this.moments = moments;
        this.byKey = syntax instanceof Keyed;
    }

    Source text(String column) {
        switch (column) {
            case "request_method":
                return variable(column).or(partOfRequest(RequestLine.METHOD));
            case "protocol":
                return variable(column).or(partOfRequest(RequestLine.PROTOCOL)).or(variable("server_protocol"));
            case "path":
                return variable(column).or(partOfTarget(RequestLine.TARGET)).or(withQuery(uri(), false));
            case "request_path":
                return variable(column).or(partOfTarget(RequestLine.PATH)).or(uri());
            case "query":
                return variable(column)
                        .or(partOfTarget(RequestLine.QUERY))
                        .or(args())
                        .or(uri().map(path -> Slice.EMPTY));
            case "referer":
                return variable(column, "http_referer");
            case "user_agent":
                return variable(column, "http_user_agent");
            case LogColumn.BODY_BYTES_SENT:
                return variable(column, "bytes_sent");
            case LogColumn.EVENT_TIME:
            case LogColumn.PARSE_ERROR:
                return Source.NONE;
            default:
                return moments.stream()
                        .filter(moment -> moment.name.equals(column))
                        .findFirst()
                        .map(this::textOf)
                        .orElseGet(() -> variable(column));
        }
    }

    /** The text of a number column. Servers write a dash for a body of no bytes. */
    Source number(String column) {
        if (!column.equals(LogColumn.BODY_BYTES_SENT)) {
            return text(column);
        }
        return firstOf(slots(column, "bytes_sent"), slot -> Source.ofSlot(slot, ZERO));
    }

    /** The status as logged, where a dash stands for the marks of a request that got none. */
    Source anyStatus() {
        return firstOf(slots(LogColumn.STATUS), slot -> Source.ofSlot(slot, Slice.of("-")));
    }

    /** Whatever says what was asked for, even if it is no valid request. */
    Source anyRequest() {
        return variable("request", "request_uri", PATH_OR_URI);
    }

    Source textOf(Moment moment) {
        int[] slots = moment.parts.stream().mapToInt(variables::indexOf).toArray();
        if (slots.length == 1) {
            return Source.ofSlot(slots[0]);
        }
        Slice[] joints = moment.joints.stream().map(Slice::of).toArray(Slice[]::new);
        return Source.computed(line -> {
            SliceBuilder text = new SliceBuilder(32).append(joints[0]);
            for (int i = 0; i < slots.length; i++) {
                Slice part = line.cut.value(slots[i]);
                if (part == null) {
                    return null;
                }
                text.append(part).append(joints[i + 1]);
            }
            return text.build();
        });
    }

    /** The slot to blame for a value that does not fit a column, or -1. */
    int slotOf(String column) {
        List<Integer> slots = column.equals(LogColumn.BODY_BYTES_SENT) ? slots(column, "bytes_sent") : slots(column);
        return slots.isEmpty() ? -1 : slots.get(0);
    }

    int slotOf(Moment moment) {
        return variables.indexOf(moment.parts.get(0));
    }

    Source request() {
        return variable("request");
    }

    /** The path and the query as the client sent them, for a line that does not have the whole request. */
    Source target() {
        return variable("request_uri").or(withQuery(variable("path", PATH_OR_URI), true));
    }

    private Source partOfRequest(int part) {
        return request() == Source.NONE ? Source.NONE : Source.ofPart(part);
    }

    private Source partOfTarget(int part) {
        return request().or(target()) == Source.NONE ? Source.NONE : Source.ofPart(part);
    }

    /** The server has decoded this path, so a question mark in it starts no query. */
    private Source uri() {
        return variable("uri", "request_path");
    }

    private Source args() {
        return variable("args", "query_string", "query");
    }

    private Source withQuery(Source paths, boolean mayHaveIt) {
        Source args = args();
        return paths == Source.NONE || args == Source.NONE
                ? paths
                : Source.computed(line -> {
                    Slice path = paths.of(line);
                    Slice query = args.of(line);
                    if (path == null
                            || query == null
                            || query.isEmpty()
                            || (mayHaveIt && Bytes.indexOf(path.bytes, path.start, path.end, '?') < path.end)) {
                        return path;
                    }
                    return new SliceBuilder(path.length() + 1 + query.length())
                            .append(path)
                            .append('?')
                            .append(query)
                            .build();
                });
    }

    /** The value of the best variable that has one of these names, or fills a column that has. */
    private Source variable(String... names) {
        List<Integer> slots = slots(names);
        List<String> columns = List.of(names);
        if (slots.size() > 1
                && variables.get(slots.get(0)).is(Variable.Trait.SUMMAND)
                && columns.contains(variables.get(slots.get(0)).column)) {
            return sum(slots.stream().map(this::converted).collect(toList()));
        }
        return firstOf(
                slots, slot -> columns.contains(variables.get(slot).column) ? converted(slot) : Source.ofSlot(slot));
    }

    private Source converted(int slot) {
        Unit unit = variables.get(slot).unit;
        return unit == Unit.AS_LOGGED
                ? Source.ofSlot(slot)
                : Source.ofSlot(slot).map(unit::convert);
    }

    /** The slots for these names, the best first. A variable's own name counts only where none fills such a column. */
    private List<Integer> slots(String... names) {
        List<Integer> slots = new ArrayList<>();
        for (String name : names) {
            boolean filled = variables.stream().anyMatch(variable -> variable.column.equals(name));
            IntStream.range(0, variables.size())
                    .filter(slot -> name.equals(filled ? variables.get(slot).column : variables.get(slot).name))
                    .boxed()
                    .sorted(Comparator.comparing(slot -> -variables.get(slot).rank))
                    .forEach(slots::add);
        }
        return slots;
    }

    private Source firstOf(List<Integer> slots, Function<Integer, Source> sourceOf) {
        return slots.stream().limit(byKey ? Long.MAX_VALUE : 1).map(sourceOf).reduce(Source.NONE, Source::or);
    }

    /** It is exact, and absent if any summand is. */
    private static Source sum(List<Source> summands) {
        return Source.computed(line -> {
            Decimal number = new Decimal();
            BigDecimal sum = BigDecimal.ZERO;
            for (Source summand : summands) {
                Slice text = summand.of(line);
                BigDecimal value =
                        text != null && number.read(text.bytes, text.start, text.end) ? number.toBigDecimal() : null;
                if (value == null) {
                    return text;
                }
                sum = sum.add(value);
            }
            return Slice.of(sum.toPlainString());
        });
    }
}
