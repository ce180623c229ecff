package io.github.flinkunpack.internal.kv;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.github.flinkunpack.core.kvtable.KeyMap;
import io.github.flinkunpack.core.kvtable.KvConverter;
import io.github.flinkunpack.core.kvtable.KvSettings;
import io.github.flinkunpack.core.text.Delimiter;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.internal.function.Call;
import io.github.flinkunpack.internal.function.Form;
import io.github.flinkunpack.internal.function.Parameter;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import org.apache.flink.table.types.DataType;
import org.jspecify.annotations.Nullable;

/** The arguments that the KV functions share: {@code (kv, key_map [, item_delimiter, kv_delimiter [, absent]])}. */
public final class KvArguments {
    public static final Parameter<Slice> KV = Parameter.text("kv");
    public static final Parameter<Delimiter> ITEM_DELIMITER =
            Parameter.delimiter("item_delimiter").constant();
    public static final Parameter<Delimiter> KV_DELIMITER =
            Parameter.delimiter("kv_delimiter").constant();
    private static final Parameter<KeyMap> KEY_MAP =
            Parameter.text("key_map", KvArguments::readKeyMap).constant().resolvedWhilePlanning(KvArguments::text);
    private static final Parameter<BigDecimal> ABSENT = Parameter.of(
                    "absent", Parameter.Kind.NUMBER, number -> new BigDecimal(number.toString()))
            .constant();

    private KvArguments() {}

    public static Form[] forms(Function<Call, DataType> result) {
        return new Form[] {
            Form.of(KV, KEY_MAP).returning(result),
            Form.of(KV, KEY_MAP, ITEM_DELIMITER, KV_DELIMITER).returning(result),
            Form.of(KV, KEY_MAP, ITEM_DELIMITER, KV_DELIMITER, ABSENT).returning(result)
        };
    }

    private static KeyMap readKeyMap(Slice argument) {
        String text = argument.toString();
        try {
            return KeyMapFile.isUri(text) ? KvConverter.ofOneKvColumn(KeyMapFile.read(text)) : KeyMap.parse(text);
        } catch (IllegalArgumentException e) {
            String hint = text.indexOf(':') < 0 ? " For a file, write its URI, as in 'file:///maps/keys.csv'." : "";
            throw new IllegalArgumentException("is wrong. " + e.getMessage() + hint);
        }
    }

    /** Encoded slashes keep the text from looking like a URI. */
    private static String text(KeyMap map) {
        return map.toString().replace("/", "%2F");
    }

    public static boolean hasKeyMapFile(Call call) {
        return KeyMapFile.isUri(requireNonNull(call.asWritten(1)));
    }

    public static KeyMap keyMap(Call call) {
        return call.constant(1, KEY_MAP);
    }

    /** The settings with the call's delimiters. Logs call the KV column after the function. */
    public static KvSettings settings(Call call) {
        KvSettings settings = new KvSettings();
        settings.kvColumns = List.of("KV_TO_TABLE");
        settings.itemDelimiter = requireNonNullElse(call.literal(2), settings.itemDelimiter);
        settings.kvDelimiter = requireNonNullElse(call.literal(3), settings.kvDelimiter);
        return settings.checkedCopy();
    }

    public static @Nullable BigDecimal absent(Call call) {
        return call.size() > 4 ? call.constant(4, ABSENT) : null;
    }
}
