package io.github.flinkunpack.table;

import static java.util.stream.Collectors.toList;

import io.github.flinkunpack.Api;
import io.github.flinkunpack.core.Initializer;
import io.github.flinkunpack.core.kvtable.KeyMap;
import io.github.flinkunpack.internal.function.Call;
import io.github.flinkunpack.internal.function.Declaration;
import io.github.flinkunpack.internal.function.UnpackTableFunction;
import io.github.flinkunpack.internal.kv.KvArguments;
import io.github.flinkunpack.internal.kv.KvRowView;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.flink.table.data.StringData;
import org.apache.flink.table.functions.FunctionContext;
import org.apache.flink.table.types.DataType;
import org.apache.flink.table.types.logical.LogicalType;
import org.apache.flink.table.types.logical.LogicalTypeRoot;
import org.jspecify.annotations.Nullable;

/** {@code KV_TO_TABLE('1:0.5,9:2', 'x:1')} gives one row, with 0.5 in {@code x} and {@code 9:2} in {@code unmapped}. */
@Api
public final class KvToTableFunction extends UnpackTableFunction {
    private static final long serialVersionUID = 1L;

    private transient KvRowView result;

    @Override
    public Declaration declaration() {
        return new Declaration("KV_TO_TABLE", KvArguments.forms(KvToTableFunction::rowType));
    }

    @Override
    @Initializer
    protected void prepare(Call call, FunctionContext context) {
        if (KvArguments.hasKeyMapFile(call) && haveChanged(call.resultType(), rowType(call))) {
            throw new IllegalArgumentException("The key map of KV_TO_TABLE has other columns than it had when the plan"
                    + " was compiled; compile the plan again.");
        }
        result = new KvRowView(
                KvArguments.keyMap(call),
                KvArguments.settings(call),
                KvArguments.absent(call),
                context.getMetricGroup());
    }

    /** The Table API may have renamed the planned columns, so only a name that now has another place tells of a change. */
    private static boolean haveChanged(DataType planned, DataType now) {
        List<String> plannedNames = DataType.getFieldNames(planned);
        List<String> names = DataType.getFieldNames(now);
        Set<String> taken = Set.copyOf(plannedNames);
        return !rootsOf(planned).equals(rootsOf(now))
                || IntStream.range(0, names.size())
                        .anyMatch(place -> taken.contains(names.get(place))
                                && !names.get(place).equals(plannedNames.get(place)));
    }

    private static List<LogicalTypeRoot> rootsOf(DataType row) {
        return row.getLogicalType().getChildren().stream()
                .map(LogicalType::getTypeRoot)
                .collect(toList());
    }

    private static DataType rowType(Call call) {
        KvArguments.settings(call);
        KeyMap map = KvArguments.keyMap(call);
        BigDecimal absent = KvArguments.absent(call);
        if (absent != null
                && BigDecimal.valueOf(absent.longValue()).compareTo(absent) != 0
                && map.columns().stream().anyMatch(column -> column.type() == KeyMap.Type.BIGINT)) {
            throw new IllegalArgumentException(
                    "absent " + absent + " does not fit a bigint column; write a whole number");
        }
        List<String> names = new ArrayList<>(map.names());
        names.add("unmapped");
        return KvRowView.type(map, names);
    }

    public void eval(@Nullable StringData kv, Object... constants) {
        collect(result.read(kv));
    }
}
