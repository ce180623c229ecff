package io.github.flinkunpack.internal.kv;

import io.github.flinkunpack.core.kvtable.KeyMap;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.jspecify.annotations.Nullable;

/** A key map's type in a DataStream job. */
enum ValueType {
    DOUBLE(0),
    BIGINT(1),
    STRING(2);

    private static final ValueType[] BY_CODE = values();

    /** What stands for the type in savepoints. */
    final int code;

    ValueType(int code) {
        this.code = code;
    }

    static ValueType of(KeyMap.Type type) {
        return valueOf(type.name());
    }

    static ValueType ofCode(int code) {
        return BY_CODE[code];
    }

    TypeInformation<?> information() {
        return this == DOUBLE ? Types.DOUBLE : this == BIGINT ? Types.LONG : Types.STRING;
    }

    /** The value of an absent key under {@code zeroForAbsentKeys()}. */
    @Nullable
    Object zero() {
        return this == STRING ? null : numberOf(0);
    }

    Object numberOf(long bits) {
        if (this == DOUBLE) {
            return Double.longBitsToDouble(bits);
        }
        return bits;
    }
}
