package io.github.flinkunpack.table;

import org.apache.flink.table.data.ArrayData;
import org.apache.flink.table.data.DecimalData;
import org.apache.flink.table.data.MapData;
import org.apache.flink.table.data.RawValueData;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.data.TimestampData;
import org.apache.flink.types.RowKind;
import org.apache.flink.types.variant.Variant;
import org.jspecify.annotations.Nullable;

/**
 * A table function's result that makes each value when the query reads it: nothing for a column that is not
 * selected, and no boxes. Like the rows of Flink's own operators, it is valid until the next one.
 */
abstract class RowView implements RowData {
    private final int arity;

    RowView(int arity) {
        this.arity = arity;
    }

    @Override
    public final int getArity() {
        return arity;
    }

    @Override
    public final RowKind getRowKind() {
        return RowKind.INSERT;
    }

    /** The joined row carries the input's kind. */
    @Override
    public final void setRowKind(RowKind kind) {}

    private static UnsupportedOperationException noSuchColumn() {
        return new UnsupportedOperationException("The function has no column of this type");
    }

    @Override
    public boolean getBoolean(int place) {
        throw noSuchColumn();
    }

    @Override
    public byte getByte(int place) {
        throw noSuchColumn();
    }

    @Override
    public short getShort(int place) {
        throw noSuchColumn();
    }

    @Override
    public int getInt(int place) {
        throw noSuchColumn();
    }

    @Override
    public long getLong(int place) {
        throw noSuchColumn();
    }

    @Override
    public float getFloat(int place) {
        throw noSuchColumn();
    }

    @Override
    public double getDouble(int place) {
        throw noSuchColumn();
    }

    @Override
    public DecimalData getDecimal(int place, int precision, int scale) {
        throw noSuchColumn();
    }

    @Override
    public TimestampData getTimestamp(int place, int precision) {
        throw noSuchColumn();
    }

    @Override
    public <T> RawValueData<T> getRawValue(int place) {
        throw noSuchColumn();
    }

    @Override
    public byte[] getBinary(int place) {
        throw noSuchColumn();
    }

    @Override
    public @Nullable ArrayData getArray(int place) {
        throw noSuchColumn();
    }

    @Override
    public MapData getMap(int place) {
        throw noSuchColumn();
    }

    @Override
    public RowData getRow(int place, int fields) {
        throw noSuchColumn();
    }

    @Override
    public Variant getVariant(int place) {
        throw noSuchColumn();
    }
}
