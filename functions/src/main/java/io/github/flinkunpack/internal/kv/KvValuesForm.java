package io.github.flinkunpack.internal.kv;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputSerializer;
import org.apache.flink.core.memory.DataOutputView;
import org.apache.flink.types.Row;
import org.apache.flink.types.StringValue;

/**
 * The stored form of a converted row. Each value has its column with it, so a row is read without a key map, also after
 * the job's map has changed. The sign of the first number tells the versions apart.
 *
 * <pre>
 * version 1: count, (name, type, value)..., the trailing columns
 * version 2: ~count, vector size, zero for absent, (name, type, vector index, state, [value])..., the trailing columns
 * </pre>
 */
public final class KvValuesForm implements Serializable {
    private static final long serialVersionUID = 1L;

    // The states of a column.
    private static final int FILLED = 0;
    private static final int MISFIT = 1;
    private static final int ABSENT = 2;

    /** The appended and unmapped columns. */
    public final List<String> trailingNames;

    public final TypeSerializer<Row> trailing;
    private final PossibleNames possibleNames;

    public KvValuesForm(List<String> trailingNames, TypeSerializer<Row> trailing, PossibleNames possibleNames) {
        this.trailingNames = List.copyOf(trailingNames);
        this.trailing = trailing;
        this.possibleNames = possibleNames;
    }

    public KvValuesForm duplicate() {
        return new KvValuesForm(trailingNames, trailing.duplicate(), possibleNames);
    }

    public KvValues empty() {
        KvColumns none = new KvColumns(new KvColumns.Column[0], 0, false);
        return new KvValues(
                none, new PresentValues(new int[0]), trailing.createInstance(), trailingNames, possibleNames);
    }

    /** Only an appended value can change. */
    public KvValues copy(KvValues row) {
        return row.withTrailing(trailing.copy(row.trailing));
    }

    /** Absent columns are written only where they are zeros, which a reader could not name otherwise. */
    public void write(KvValues row, DataOutputView out) throws IOException {
        KvColumns columns = row.columns;
        PresentValues values = row.present;
        int count = columns.zeroForAbsent ? columns.all.length : values.columns.length;
        out.writeInt(~count);
        out.writeInt(columns.vectorSize);
        out.writeBoolean(columns.zeroForAbsent);
        int place = 0;
        for (int i = 0; i < count; i++) {
            int index = columns.zeroForAbsent ? i : values.columns[i];
            byte[] label = label(columns.all[index]);
            if (place == values.columns.length || values.columns[place] != index) {
                writeWithoutValue(label, ABSENT, out);
            } else {
                writeValue(label, values, place++, out);
            }
        }
        trailing.serialize(row.trailing, out);
    }

    private static void writeValue(byte[] label, PresentValues values, int place, DataOutputView out)
            throws IOException {
        if (values.isNumber(place)) {
            out.write(label);
            out.writeLong(values.bits(place));
        } else if (values.text(place) != null) {
            out.write(label);
            StringValue.writeString(values.text(place), out);
        } else {
            writeWithoutValue(label, MISFIT, out);
        }
    }

    private static void writeWithoutValue(byte[] label, int state, DataOutputView out) throws IOException {
        out.write(label, 0, label.length - 1);
        out.writeByte(state);
    }

    /** All that stands before a column's value. */
    private static byte[] label(KvColumns.Column column) throws IOException {
        byte[] label = column.label;
        if (label == null) {
            DataOutputSerializer out = new DataOutputSerializer(32);
            StringValue.writeString(column.name, out);
            out.writeByte(column.type.code);
            out.writeInt(column.vectorIndex);
            out.writeByte(FILLED);
            label = out.getCopyOfBuffer();
            column.label = label;
        }
        return label;
    }

    public KvValues read(DataInputView in) throws IOException {
        int head = in.readInt();
        boolean version1 = head >= 0;
        KvColumns.Column[] all = new KvColumns.Column[version1 ? head : ~head];
        KvColumns columns = version1
                ? new KvColumns(all, KvColumns.UNKNOWN, false)
                : new KvColumns(all, in.readInt(), in.readBoolean());
        PresentValues values = new PresentValues(new int[all.length]);
        int count = 0;
        for (int i = 0; i < all.length; i++) {
            String name = StringValue.readString(in);
            ValueType type = ValueType.ofCode(in.readByte());
            all[i] = new KvColumns.Column(name, type, version1 ? KvColumns.UNKNOWN : in.readInt());
            int state = version1 ? FILLED : in.readByte();
            if (state == ABSENT) {
                continue;
            }
            values.columns[count] = i;
            if (state == FILLED && type != ValueType.STRING) {
                values.setBits(count++, in.readLong());
            } else {
                values.setText(count++, state == FILLED ? StringValue.readString(in) : null);
            }
        }
        return new KvValues(columns, values.first(count), trailing.deserialize(in), trailingNames, possibleNames);
    }
}
