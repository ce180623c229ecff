package io.github.flinkunpack.table;

import static java.util.Objects.requireNonNull;

import io.github.flinkunpack.core.log.LogColumn;
import io.github.flinkunpack.core.log.LogLine;
import io.github.flinkunpack.core.log.LogPattern;
import io.github.flinkunpack.core.text.Decimal;
import io.github.flinkunpack.core.text.Slice;
import java.util.List;
import org.apache.flink.table.data.StringData;
import org.apache.flink.table.data.TimestampData;
import org.jspecify.annotations.Nullable;

/** The result of {@code PARSE_ACCESS_LOG}: numbers are read at once, as they can make a line bad, and text on demand. */
final class LogRowView extends RowView {
    private final LogLine line;
    private final LogColumn[] columns;
    private final int timePlace;
    private final int statusPlace;
    private final int bytesPlace;

    private StringData source = StringData.fromBytes(Slice.EMPTY.bytes);
    private boolean hasStatus;
    private boolean hasBytes;
    private int status;
    private long bytes;

    /** The names hold at least the time and both numbers. */
    LogRowView(LogPattern pattern, List<String> names) {
        super(names.size());
        line = new LogLine(pattern);
        columns =
                names.stream().map(name -> requireNonNull(pattern.column(name))).toArray(LogColumn[]::new);
        timePlace = names.indexOf(LogColumn.EVENT_TIME);
        statusPlace = names.indexOf(LogColumn.STATUS);
        bytesPlace = names.indexOf(LogColumn.BODY_BYTES_SENT);
    }

    LogLine read(@Nullable StringData text) {
        source = text == null ? source : text;
        line.read(Texts.sliceOrNull(text));
        Decimal number = line.integer(columns[statusPlace], Integer.SIZE);
        hasStatus = number != null;
        status = number == null ? 0 : (int) number.toLong();
        number = line.integer(columns[bytesPlace], Long.SIZE);
        hasBytes = number != null;
        bytes = number == null ? 0 : number.toLong();
        return line;
    }

    @Override
    public boolean isNullAt(int place) {
        if (place == timePlace) {
            return !line.hasTime();
        }
        if (place == statusPlace) {
            return !hasStatus || !line.isGood();
        }
        return place == bytesPlace ? !hasBytes : line.isNull(columns[place]);
    }

    @Override
    public @Nullable StringData getString(int place) {
        return Texts.data(line.text(columns[place]), source);
    }

    @Override
    public TimestampData getTimestamp(int place, int precision) {
        return TimestampData.fromEpochMillis(line.epochMillis());
    }

    @Override
    public int getInt(int place) {
        return status;
    }

    @Override
    public long getLong(int place) {
        return bytes;
    }
}
