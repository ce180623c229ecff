package io.github.flinkunpack.core.log;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One value of a log format, under its nginx name. */
final class Variable {
    private static final Map<String, Shape> SHAPES = new HashMap<>();

    static {
        shape(
                Shape.WORD,
                "remote_addr",
                "remote_logname",
                "realip_remote_addr",
                "server_addr",
                "server_name",
                "host",
                "scheme",
                "request_method");
        shape(
                Shape.TEXT,
                "uri",
                "request_uri",
                "request_filename",
                "http_user_agent",
                "http_cookie",
                "content_type",
                "http_content_type",
                "sent_http_content_type",
                "ssl_client_s_dn",
                "ssl_client_i_dn");
        shape(Shape.USER, "remote_user");
        shape(Shape.REQUEST, "request");
        shape(
                Shape.INTEGER,
                "status",
                "body_bytes_sent",
                "bytes_sent",
                "request_length",
                "server_port",
                "remote_port",
                "pid",
                "connection",
                "connection_requests",
                "keepalive_requests",
                "bytes_transferred",
                "upstream_status",
                "upstream_response_length",
                "upstream_bytes_received",
                "upstream_bytes_sent");
        shape(Shape.DECIMAL, "request_time", "upstream_response_time", "upstream_connect_time", "upstream_header_time");
    }

    /** Apache's {@code %q} and nginx's {@code $is_args$args}: the query after its {@code ?}, or nothing. */
    static final Variable QUERY_WITH_MARK = named("args");

    final String name;
    /** The name as the pattern has it, where nginx has two for one value. */
    final String spelling;

    final Shape shape;
    final @Nullable TimeLayout time;
    /** The decimal places by which the logged number is too large: 6 for microseconds. */
    final int places;
    /** Of two variables for the same column, the higher rank fills it. */
    final int rank;

    private Variable(String name, String spelling, Shape shape, @Nullable TimeLayout time, int places, int rank) {
        this.name = name;
        this.spelling = spelling;
        this.shape = shape;
        this.time = time;
        this.places = places;
        this.rank = rank;
    }

    private static void shape(Shape shape, String... names) {
        Arrays.stream(names).forEach(name -> SHAPES.put(name, shape));
    }

    static Variable named(String name) {
        switch (name) {
            case "time_local":
                return time(name, Times.LOCAL, false);
            case "time_iso8601":
                return time(name, Times.ISO_8601, false);
            case "msec":
                return time(name, Times.SECONDS, true);
            default:
                return new Variable(name, name, SHAPES.getOrDefault(name, Shape.ANY), null, 0, 0);
        }
    }

    static Variable time(String name, TimeLayout layout, boolean hasMillis) {
        return new Variable(name, name, Shape.TIME, layout, 0, hasMillis ? 1 : 0);
    }

    static Variable duration(int places) {
        return new Variable("request_time", "request_time", Shape.DECIMAL, null, places, places);
    }

    Variable ranked(int newRank) {
        return new Variable(name, spelling, shape, time, places, newRank);
    }

    Variable spelt(String newSpelling) {
        return new Variable(name, newSpelling, shape, time, places, rank);
    }

    boolean is(String other) {
        return name.equals(other);
    }

    boolean isInstant() {
        return time != null && time.isInstant();
    }
}
