package io.github.flinkunpack.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkunpack.core.Initializer;
import java.util.Arrays;
import java.util.Collections;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.catalog.DataTypeFactory;
import org.apache.flink.table.data.ArrayData;
import org.apache.flink.table.data.GenericRowData;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.data.StringData;
import org.apache.flink.table.data.binary.BinaryArrayData;
import org.apache.flink.table.data.binary.BinaryStringData;
import org.apache.flink.table.functions.FunctionContext;
import org.apache.flink.table.functions.ScalarFunction;
import org.apache.flink.table.functions.TableFunction;
import org.apache.flink.table.types.DataType;
import org.apache.flink.table.types.inference.InputTypeStrategies;
import org.apache.flink.table.types.inference.TypeInference;
import org.apache.flink.table.types.inference.TypeStrategies;

/** Functions that give results of the usual size without looking at their input. What they cost is the engine's. */
public final class NoParsing {
    private static final DataType STRING = DataTypes.STRING().bridgedTo(StringData.class);

    private NoParsing() {}

    static void register(TableEnvironment tables) {
        tables.createTemporarySystemFunction("HEAD_OF", new Head());
        tables.createTemporarySystemFunction("ALWAYS_TRUE", new Constant(DataTypes.BOOLEAN()));
        tables.createTemporarySystemFunction(
                "KV_VECTOR", new Constant(DataTypes.ARRAY(DataTypes.DOUBLE()).bridgedTo(ArrayData.class)));
        tables.createTemporarySystemFunction(
                "LOG_ROW", new Rows(1, "x".repeat(13), "x".repeat(30), 200, "x".repeat(30), "x".repeat(100)));
        tables.createTemporarySystemFunction("ONE_LIST_ROWS", new Rows(4, "x".repeat(8), "x".repeat(13)));
        tables.createTemporarySystemFunction(
                "TWO_LIST_ROWS", new Rows(4, "x".repeat(8), "x".repeat(13), "x".repeat(13)));
        tables.createTemporarySystemFunction(
                "KV_ROW", new Rows(1, Collections.nCopies(13, 0.5).toArray()));
    }

    /** The first bytes of a string. */
    public static final class Head extends ScalarFunction {
        private static final long serialVersionUID = 1L;

        @Override
        public TypeInference getTypeInference(DataTypeFactory types) {
            return TypeInference.newBuilder()
                    .inputTypeStrategy(InputTypeStrategies.explicitSequence(STRING, DataTypes.INT()))
                    .outputTypeStrategy(TypeStrategies.explicit(STRING))
                    .build();
        }

        public StringData eval(StringData text, Integer length) {
            BinaryStringData binary = (BinaryStringData) text;
            return BinaryStringData.fromAddress(
                    binary.getSegments(), binary.getOffset(), Math.min(length, binary.getSizeInBytes()));
        }
    }

    /** One ready value: TRUE, or an array of 13 numbers. */
    public static final class Constant extends ScalarFunction {
        private static final long serialVersionUID = 1L;

        private final DataType type;
        private transient Object value;

        Constant(DataType type) {
            this.type = type;
        }

        @Override
        public TypeInference getTypeInference(DataTypeFactory types) {
            return TypeInference.newBuilder()
                    .inputTypeStrategy(InputTypeStrategies.explicitSequence(STRING))
                    .outputTypeStrategy(TypeStrategies.explicit(type))
                    .build();
        }

        @Override
        @Initializer
        public void open(FunctionContext context) {
            value = type.equals(DataTypes.BOOLEAN()) ? true : BinaryArrayData.fromPrimitiveArray(new double[13]);
        }

        public Object eval(StringData ignored) {
            return value;
        }
    }

    /** One ready row, several times. */
    public static final class Rows extends TableFunction<RowData> {
        private static final long serialVersionUID = 1L;

        private final int count;
        private final Object[] values;
        private transient RowData row;

        Rows(int count, Object... values) {
            this.count = count;
            this.values = values;
        }

        @Override
        public TypeInference getTypeInference(DataTypeFactory types) {
            DataType[] fields = Arrays.stream(values)
                    .map(value -> value instanceof String
                            ? STRING
                            : value instanceof Double ? DataTypes.DOUBLE() : DataTypes.INT())
                    .toArray(DataType[]::new);
            return TypeInference.newBuilder()
                    .inputTypeStrategy(InputTypeStrategies.repeatingSequence(InputTypeStrategies.explicit(STRING)))
                    .outputTypeStrategy(
                            TypeStrategies.explicit(DataTypes.ROW(fields).bridgedTo(RowData.class)))
                    .build();
        }

        @Override
        @Initializer
        public void open(FunctionContext context) {
            row = GenericRowData.of(Arrays.stream(values)
                    .map(value -> value instanceof String text ? StringData.fromBytes(text.getBytes(UTF_8)) : value)
                    .toArray());
        }

        public void eval(StringData... ignored) {
            for (int i = 0; i < count; i++) {
                collect(row);
            }
        }
    }
}
