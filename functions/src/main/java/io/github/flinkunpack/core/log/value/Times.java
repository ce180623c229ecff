package io.github.flinkunpack.core.log.value;

import io.github.flinkunpack.core.text.Ascii;
import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Decimal;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.text.Words;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** The time layouts that servers write by default. */
public enum Times implements TimeLayout {
    /** The Common Log Format's {@code 10/Oct/2026:13:55:36 -0700}. */
    COMMON {
        @Override
        public int end(byte[] line, int from, int to) {
            return to - from >= 26 && isCommon(line, from, to) && line[from + 20] == ' ' ? from + 26 : -1;
        }

        @Override
        public long millis(byte[] line, int from, int end, @Nullable ZoneId zone) {
            return common(line, from, Calendar.offset(line, from + 21, end));
        }
    },

    /** HAProxy's {@code 10/Oct/2026:13:55:36.125}. */
    COMMON_WITHOUT_ZONE {
        @Override
        public int end(byte[] line, int from, int to) {
            int end = isCommon(line, from, to) ? fractionEnd(line, from + 20, to) : -1;
            return end > from + 20 ? end : -1;
        }

        @Override
        public long millis(byte[] line, int from, int end, @Nullable ZoneId zone) {
            return withTail(common(line, from, 0), line, from + 20, end, zone);
        }
    },

    /** {@code 2026-10-10T13:55:36+02:00}, also with a fraction or {@code Z}. */
    ISO_8601 {
        @Override
        public int end(byte[] line, int from, int to) {
            if (!isIso(line, from, to) || line[from + 10] != 'T') {
                return -1;
            }
            int zone = fractionEnd(line, from + 19, to);
            int end = zoneEnd(line, zone, to);
            return end > zone && line[zone] != ' ' ? end : -1;
        }

        @Override
        public long millis(byte[] line, int from, int end, @Nullable ZoneId zone) {
            long local = Calendar.instant(
                    Calendar.year(line, from),
                    Calendar.pair(line, from + 5),
                    Calendar.pair(line, from + 8),
                    Calendar.clock(line, from + 11),
                    0);
            return withTail(local, line, from + 19, end, zone);
        }
    },

    /** {@code 1791640536.125}. */
    SECONDS {
        @Override
        public int end(byte[] line, int from, int to) {
            int point = countEnd(line, from, to, 11);
            return point < 0 ? -1 : fractionEnd(line, point, to);
        }

        @Override
        public long millis(byte[] line, int from, int end, @Nullable ZoneId zone) {
            int point = Bytes.skipDigits(line, from, end);
            return count(line, from, point) * 1000 + fractionMillis(line, point, end);
        }
    },

    MILLIS {
        @Override
        public int end(byte[] line, int from, int to) {
            return countEnd(line, from, to, 14);
        }

        @Override
        public long millis(byte[] line, int from, int end, @Nullable ZoneId zone) {
            return count(line, from, end);
        }
    },

    MICROS {
        @Override
        public int end(byte[] line, int from, int to) {
            return countEnd(line, from, to, 17);
        }

        @Override
        public long millis(byte[] line, int from, int end, @Nullable ZoneId zone) {
            return count(line, from, end) / 1000;
        }
    },

    /**
     * The common or the ISO layout, with or without brackets, a fraction and a zone. Or a count since 1970, whose size
     * tells seconds from milliseconds, microseconds and nanoseconds for every year from 1974 to 5138.
     */
    ANY {
        @Override
        public int end(byte[] line, int from, int to) {
            if (from + 1 < to && line[from] == '[' && line[from + 1] != '[') {
                int end = end(line, from + 1, to);
                return end >= 0 && end < to && line[end] == ']' ? end + 1 : -1;
            }
            if (isCommon(line, from, to) || isIso(line, from, to)) {
                return zoneEnd(line, fractionEnd(line, from + (line[from + 2] == '/' ? 20 : 19), to), to);
            }
            return from < to && Ascii.isDigit(line[from])
                    ? new Decimal().scan(line, from, Math.min(to, from + LONGEST_COUNT))
                    : -1;
        }

        @Override
        public long millis(byte[] line, int from, int end, @Nullable ZoneId zone) {
            if (line[from] == '[') {
                return millis(line, from + 1, end - 1, zone);
            }
            if (isCommon(line, from, end)) {
                return withTail(common(line, from, 0), line, from + 20, end, zone);
            }
            return isIso(line, from, end) ? ISO_8601.millis(line, from, end, zone) : sinceEpoch(line, from, end);
        }
    };

    private static final int LONGEST_COUNT = 32;

    @Override
    public Says says() {
        return this == COMMON_WITHOUT_ZONE ? Says.LOCAL_TIME : Says.INSTANT;
    }

    @Override
    public boolean hasMillis() {
        return this != COMMON && this != ISO_8601 && this != ANY;
    }

    private static boolean isCommon(byte[] line, int from, int to) {
        return to - from >= 20 && line[from + 2] == '/' && line[from + 6] == '/' && line[from + 11] == ':';
    }

    private static boolean isIso(byte[] line, int from, int to) {
        return to - from >= 19
                && line[from + 4] == '-'
                && line[from + 7] == '-'
                && (line[from + 10] == 'T' || line[from + 10] == ' ');
    }

    private static long common(byte[] line, int from, int offset) {
        return Calendar.instant(
                Calendar.year(line, from + 7),
                Calendar.month(line, from + 3),
                Calendar.pair(line, from),
                Calendar.clock(line, from + 12),
                offset);
    }

    /** Applies the fraction and the zone that may follow the seconds, to a time that was read as if in UTC. */
    private static long withTail(long local, byte[] line, int from, int end, @Nullable ZoneId zone) {
        if (local == INVALID) {
            return INVALID;
        }
        int at = fractionEnd(line, from, end);
        long millis = local + fractionMillis(line, from, at);
        if (at == end) {
            return Calendar.inZone(LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), ZoneOffset.UTC), zone);
        }
        int offset = line[at] == 'Z' ? 0 : Calendar.offset(line, line[at] == ' ' ? at + 1 : at, end);
        return Math.abs(offset) > ZoneOffset.MAX.getTotalSeconds() ? INVALID : millis - offset * 1000L;
    }

    /** The end of {@code Z}, or of an offset that may follow a space. It is {@code from} without a zone. */
    private static int zoneEnd(byte[] line, int from, int to) {
        if (from < to && line[from] == 'Z') {
            return from + 1;
        }
        int sign = from < to && line[from] == ' ' ? from + 1 : from;
        if (to - sign < 5 || (line[sign] != '+' && line[sign] != '-')) {
            return from;
        }
        int end = sign + (line[sign + 3] == ':' ? 6 : 5);
        return end <= to && Calendar.pair(line, sign + 1) >= 0 && Calendar.pair(line, end - 2) >= 0 ? end : from;
    }

    private static long sinceEpoch(byte[] line, int from, int end) {
        if (line[from] == '0' || Bytes.indexOfEither(line, from, end, 'e', 'E') < end) {
            Decimal number = new Decimal();
            BigDecimal count = number.read(line, from, end) ? number.toBigDecimal() : null;
            Slice plain = count == null ? Slice.EMPTY : Slice.of(count.toPlainString());
            return millisOfCount(plain.bytes, plain.start, plain.end);
        }
        return millisOfCount(line, from, end);
    }

    /** Of digits that may have a point. Nine to eleven digits are seconds, and each three more a finer unit. */
    private static long millisOfCount(byte[] line, int from, int end) {
        int point = Bytes.skipDigits(line, from, end);
        int digits = point - from;
        if (digits < 9 || digits > 20) {
            return INVALID;
        }
        return digits < 12 ? SECONDS.millis(line, from, end, null) : count(line, from, from + 12 + digits % 3);
    }

    private static int fractionEnd(byte[] line, int point, int to) {
        return point < to && line[point] == '.' ? Math.max(point, countEnd(line, point + 1, to, 9)) : point;
    }

    private static int fractionMillis(byte[] line, int point, int end) {
        int millis = 0;
        for (int at = point + 1; at <= point + 3; at++) {
            millis = millis * 10 + (at < end ? line[at] - '0' : 0);
        }
        return millis;
    }

    /** The end of one to {@code most} digits, or -1. */
    private static int countEnd(byte[] line, int from, int to, int most) {
        int end = Bytes.skipDigits(line, from, Math.min(to, from + most + 1));
        return end == from || end - from > most ? -1 : end;
    }

    private static long count(byte[] line, int from, int end) {
        int middle = Math.max(from, end - Words.SIZE);
        long low = Words.digitsValue(Words.at(line, middle), end - middle);
        return middle == from ? low : count(line, from, middle) * 100_000_000 + low;
    }
}
