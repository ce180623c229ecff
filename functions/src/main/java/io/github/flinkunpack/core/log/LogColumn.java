package io.github.flinkunpack.core.log;

import java.util.List;

/** A column of an access log, and where a line of one pattern has its value. */
public final class LogColumn {
    public static final String EVENT_TIME = "event_time";
    public static final String STATUS = "status";
    public static final String BODY_BYTES_SENT = "body_bytes_sent";
    public static final String RAW_LINE = "raw_line";
    public static final String PARSE_ERROR = "parse_error";

    /** The columns that every pattern offers. */
    public static final List<String> NAMED = List.of(
            "remote_addr",
            "remote_user",
            EVENT_TIME,
            "request",
            "request_method",
            "path",
            "protocol",
            "request_path",
            "query",
            STATUS,
            BODY_BYTES_SENT,
            "referer",
            "user_agent",
            RAW_LINE,
            PARSE_ERROR);

    enum Origin {
        /** The field as it stands. */
        FIELD,
        /** The field without the marks of its variable: a unit, a leading {@code ?}, or quotes for nothing. */
        MARKED_FIELD,
        METHOD,
        TARGET,
        PROTOCOL,
        PATH,
        QUERY,
        RAW_LINE,
        PARSE_ERROR,
        ABSENT
    }

    public final String name;
    final Origin origin;
    final int field;
    /** Whether {@code -} counts as 0. */
    final boolean countsBytes;

    private LogColumn(String name, Origin origin, int field) {
        this.name = name;
        this.origin = origin;
        this.field = field;
        this.countsBytes = name.equals(BODY_BYTES_SENT);
    }

    static LogColumn of(String name, LogPattern pattern) {
        boolean hasRequest = pattern.field("request") >= 0;
        switch (name) {
            case "request_method":
                return hasRequest ? derived(name, Origin.METHOD) : fromField(name, pattern, name);
            case "protocol":
                return hasRequest ? derived(name, Origin.PROTOCOL) : fromField(name, pattern, "server_protocol");
            case "path":
                return derived(name, Origin.TARGET);
            case "request_path":
                return derived(name, Origin.PATH);
            case "query":
                return derived(name, Origin.QUERY);
            case RAW_LINE:
                return derived(name, Origin.RAW_LINE);
            case PARSE_ERROR:
                return derived(name, Origin.PARSE_ERROR);
            case EVENT_TIME:
                return derived(name, Origin.ABSENT);
            case BODY_BYTES_SENT:
                return fromField(name, pattern, name, "bytes_sent");
            case "referer":
                return fromField(name, pattern, "http_referer", name);
            case "user_agent":
                return fromField(name, pattern, "http_user_agent", name);
            case "args":
                return fromField(name, pattern, name, "query_string");
            default:
                return fromField(name, pattern, name);
        }
    }

    private static LogColumn derived(String name, Origin origin) {
        return new LogColumn(name, origin, -1);
    }

    private static LogColumn fromField(String name, LogPattern pattern, String... variables) {
        int field = pattern.field(variables);
        if (field < 0) {
            return derived(name, Origin.ABSENT);
        }
        Variable variable = pattern.fields[field].variable;
        boolean marked = variable.places > 0 || variable.shape == Shape.USER || variable == Variable.QUERY_WITH_MARK;
        return new LogColumn(name, marked ? Origin.MARKED_FIELD : Origin.FIELD, field);
    }

    /** Whether a table may declare this column with a number type. */
    public boolean mayBeNumber() {
        return name.equals(STATUS) || countsBytes || !NAMED.contains(name);
    }
}
