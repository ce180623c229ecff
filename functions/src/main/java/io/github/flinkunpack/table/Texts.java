package io.github.flinkunpack.table;

import io.github.flinkunpack.core.text.Slice;
import java.util.List;
import java.util.Map;
import org.apache.flink.core.memory.MemorySegment;
import org.apache.flink.core.memory.MemorySegmentFactory;
import org.apache.flink.table.data.ArrayData;
import org.apache.flink.table.data.GenericArrayData;
import org.apache.flink.table.data.GenericMapData;
import org.apache.flink.table.data.MapData;
import org.apache.flink.table.data.StringData;
import org.apache.flink.table.data.binary.BinarySection;
import org.apache.flink.table.data.binary.BinaryStringData;
import org.jspecify.annotations.Nullable;

/** Moves text between Flink and the core without copying. No other class knows {@link BinaryStringData}. */
final class Texts {
    private Texts() {}

    static Slice slice(StringData text) {
        BinarySection section = section(text);
        MemorySegment[] segments = section.getSegments();
        byte[] heap = segments.length == 1 ? segments[0].getHeapMemory() : null;
        // One allocation site, so that the compiler can keep the slice in registers.
        byte[] bytes = heap != null ? heap : text.toBytes();
        int start = heap != null ? section.getOffset() : 0;
        return new Slice(bytes, start, start + section.getSizeInBytes());
    }

    /** The string's own getters would each check again that it has bytes. */
    private static BinarySection section(StringData text) {
        BinaryStringData binary = (BinaryStringData) text;
        if (binary.getBinarySection() == null) {
            binary.ensureMaterialized();
        }
        return binary.getBinarySection();
    }

    static @Nullable Slice sliceOrNull(@Nullable StringData text) {
        return text == null ? null : slice(text);
    }

    static StringData data(Slice text) {
        return BinaryStringData.fromBytes(text.bytes, text.start, text.length());
    }

    /** A result that is part of {@code source} shares its memory, as a row's own strings do. */
    static @Nullable StringData data(@Nullable Slice result, StringData source) {
        if (result == null) {
            return null;
        }
        MemorySegment[] segments = section(source).getSegments();
        boolean shared = segments.length == 1 && segments[0].getHeapMemory() == result.bytes;
        return BinaryStringData.fromAddress(shared ? segments : wrap(result.bytes), result.start, result.length());
    }

    /** A message that several results are cut from. */
    static final class Memory {
        private final byte[] bytes;
        private final MemorySegment[] segments;

        Memory(byte[] bytes) {
            this.bytes = bytes;
            this.segments = wrap(bytes);
        }

        /** Null for a negative end. */
        @Nullable
        StringData data(int from, int to) {
            return to < 0 ? null : BinaryStringData.fromAddress(segments, from, to - from);
        }

        @Nullable
        StringData data(@Nullable Slice result) {
            return result == null ? null : result.bytes == bytes ? data(result.start, result.end) : Texts.data(result);
        }
    }

    private static MemorySegment[] wrap(byte[] bytes) {
        return new MemorySegment[] {MemorySegmentFactory.wrap(bytes)};
    }

    static @Nullable ArrayData array(@Nullable List<Slice> results, StringData source) {
        if (results == null) {
            return null;
        }
        Object[] elements = new Object[results.size()];
        for (int i = 0; i < elements.length; i++) {
            elements[i] = data(results.get(i), source);
        }
        return new GenericArrayData(elements);
    }

    static MapData map(Map<Slice, Slice> results, StringData source) {
        return new GenericMapData(new MapView<>(results, source, Texts::data));
    }

    static MapData mapOfArrays(Map<Slice, List<Slice>> results, StringData source) {
        return new GenericMapData(new MapView<>(results, source, Texts::array));
    }
}
