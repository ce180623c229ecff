package io.github.flinkunpack.internal.function;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.flink.table.types.DataType;
import org.apache.flink.table.types.inference.CallContext;
import org.apache.flink.table.types.logical.LogicalType;
import org.apache.flink.table.types.logical.LogicalTypeFamily;
import org.apache.flink.table.types.logical.LogicalTypeRoot;
import org.jspecify.annotations.Nullable;

/** What the planner knows of one call: its arguments' types and literals, and at last its result type. */
public final class Call implements Serializable {
    private static final long serialVersionUID = 1L;

    private final DataType[] types;
    private final @Nullable String[] literals;
    private final @Nullable String[] written;
    private final BitSet bareNulls = new BitSet();
    private final @Nullable DataType resultType;

    Call(CallContext context, List<DataType> types, @Nullable DataType resultType) {
        this.types = types.toArray(new DataType[0]);
        this.resultType = resultType;
        this.literals = new String[types.size()];
        for (int i = 0; i < literals.length && showsLiterals(context); i++) {
            bareNulls.set(
                    i, context.getArgumentDataTypes().get(i).getLogicalType().is(LogicalTypeRoot.NULL));
            literals[i] = context.isArgumentLiteral(i) && !context.isArgumentNull(i) ? literal(context, i) : null;
        }
        this.written = literals.clone();
    }

    /** Once a query is validated, Flink shows an aggregate only the types of its arguments. */
    static boolean showsLiterals(CallContext context) {
        try {
            context.isArgumentLiteral(0);
            return true;
        } catch (UnsupportedOperationException aggregate) {
            return false;
        }
    }

    private static @Nullable String literal(CallContext context, int index) {
        LogicalType type = context.getArgumentDataTypes().get(index).getLogicalType();
        if (type.is(LogicalTypeFamily.CHARACTER_STRING)) {
            return context.getArgumentValue(index, String.class).orElse(null);
        }
        if (type.is(LogicalTypeRoot.BOOLEAN)) {
            return context.getArgumentValue(index, Boolean.class)
                    .map(String::valueOf)
                    .orElse(null);
        }
        return type.is(LogicalTypeFamily.NUMERIC)
                ? context.getArgumentValue(index, BigDecimal.class)
                        .map(BigDecimal::toString)
                        .orElse(null)
                : null;
    }

    /** Replaces each literal with the one that the job gets. */
    Call resolved(Form form) {
        for (int i = 0; i < literals.length; i++) {
            String literal = literals[i];
            literals[i] = literal == null ? null : form.parameter(i).resolver.apply(literal);
        }
        return this;
    }

    public int size() {
        return types.length;
    }

    public List<DataType> types() {
        return List.of(types);
    }

    /** Whether the argument is a NULL that has no type of its own. */
    public boolean isBareNull(int index) {
        return bareNulls.get(index);
    }

    public DataType resultType() {
        return requireNonNull(resultType);
    }

    /** The text of a string, number or boolean literal; null for any other argument, and for one that was left out. */
    @Nullable
    public String literal(int index) {
        return index < literals.length ? literals[index] : null;
    }

    /** The same as the query has it, and not {@linkplain Parameter#resolvedWhilePlanning resolved}. */
    @Nullable
    public String asWritten(int index) {
        return written[index];
    }

    /** The texts of constant parameters, from {@code first} to the last. */
    public List<String> literalsFrom(int first) {
        return IntStream.range(first, size())
                .mapToObj(i -> requireNonNull(literals[i]))
                .collect(toList());
    }

    /** The value of a constant parameter. */
    public <T> T constant(int index, Parameter<T> parameter) {
        return parameter.read(requireNonNull(literals[index]));
    }

    public <T> Argument<T> argument(int index, Parameter<T> parameter) {
        return new Argument<>(parameter, literal(index));
    }

    /** An argument that stands for {@code fallback} where the call leaves it out. */
    public <T> Argument<T> argument(int index, Parameter<T> parameter, String fallback) {
        return new Argument<>(parameter, index < size() ? literals[index] : fallback);
    }

    public <T> Arguments<T> argumentsFrom(int first, Parameter<T> parameter) {
        return new Arguments<>(IntStream.range(first, size())
                .mapToObj(i -> argument(i, parameter))
                .collect(toList()));
    }
}
