package io.github.flinkunpack.benchmarks;

import java.net.URLDecoder;
import java.nio.charset.Charset;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.functions.ScalarFunction;

/** The plain JDK way, as SQL functions, for work that Flink has no built-in for. */
public final class JdkWays {
    static final Charset GBK = Charset.forName("GBK");
    static final DateTimeFormatter LOG_TIME = DateTimeFormatter.ofPattern("dd/MMM/yyyy:HH:mm:ss Z", Locale.ENGLISH);

    private JdkWays() {}

    static void register(TableEnvironment tables) {
        tables.createTemporarySystemFunction("JDK_GBK", Gbk.class);
        tables.createTemporarySystemFunction("JDK_LOG_TIME", LogTime.class);
    }

    /** Percent-decoding in another charset. */
    public static final class Gbk extends ScalarFunction {
        private static final long serialVersionUID = 1L;

        public String eval(String text) {
            return URLDecoder.decode(text, GBK);
        }
    }

    /** A line's time, with no check of the rest. */
    public static final class LogTime extends ScalarFunction {
        private static final long serialVersionUID = 1L;

        public Instant eval(String line) {
            return OffsetDateTime.parse(line.substring(line.indexOf('[') + 1, line.indexOf(']')), LOG_TIME)
                    .toInstant();
        }
    }
}
