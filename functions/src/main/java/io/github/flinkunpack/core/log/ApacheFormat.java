package io.github.flinkunpack.core.log;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads an Apache {@code LogFormat}, and gives each directive its nginx name where there is one. */
final class ApacheFormat {
    /** A percent sign, status conditions and redirect modifiers, an argument, then the directive's letters. */
    private static final Pattern DIRECTIVE =
            Pattern.compile("%([!\\d,<>]*+)(?:\\{([^}]*+)})?([<>]?)(\\^..|.?)", Pattern.DOTALL);

    private static final Map<String, String> PLAIN = table(
            "a=remote_addr",
            "{c}a=realip_remote_addr",
            "A=server_addr",
            "b=body_bytes_sent",
            "B=body_bytes_sent",
            "f=request_filename",
            "h=remote_addr",
            "{c}h=realip_remote_addr",
            "H=server_protocol",
            "I=request_length",
            "k=keepalive_requests",
            "l=remote_logname",
            "L=log_id",
            "{c}L=connection_log_id",
            "m=request_method",
            "O=bytes_sent",
            "p=server_port",
            "{canonical}p=server_port",
            "{local}p=server_port",
            "{remote}p=remote_port",
            "P=pid",
            "{pid}P=pid",
            "{tid}P=tid",
            "{hextid}P=hextid",
            "r=request",
            "R=handler",
            "s=status",
            "S=bytes_transferred",
            "u=remote_user",
            "U=uri",
            "v=server_name",
            "V=host",
            "X=connection_status",
            "^FB=first_byte_micros");

    /** Directives whose argument, after this prefix, is the name. */
    private static final Map<String, String> PREFIXES = table(
            "i=http_",
            "o=sent_http_",
            "C=cookie_",
            "e=env_",
            "n=note_",
            "^ti=trailer_",
            "^to=sent_trailer_",
            "x=",
            "c=ssl_");

    /** Decimal places by which a duration must move to be in seconds. */
    private static final Map<String, Integer> DURATIONS = Map.of("D", 6, "{us}T", 6, "{ms}T", 3, "{s}T", 0, "T", 0);

    private ApacheFormat() {}

    private static Map<String, String> table(String... entries) {
        return Arrays.stream(entries)
                .map(entry -> entry.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }

    static Layout read(String format) {
        Layout layout = new Layout();
        Matcher directive = DIRECTIVE.matcher(format);
        int at = 0;
        while (directive.find()) {
            layout.addText(format.substring(at, directive.start()));
            add(layout, directive);
            at = directive.end();
        }
        layout.addText(format.substring(at));
        return layout;
    }

    private static void add(Layout layout, MatchResult directive) {
        String argument = Objects.requireNonNullElse(directive.group(2), "");
        String letters = directive.group(4);
        String key = argument.isEmpty() ? letters : "{" + argument.toLowerCase(Locale.ROOT) + "}" + letters;
        String name = PLAIN.get(key);
        Integer places = DURATIONS.get(key);
        if (key.equals("%")) {
            layout.addText("%");
        } else if (key.equals("q")) {
            layout.add(Variable.QUERY_WITH_MARK);
        } else if (letters.equals("t")) {
            addTime(layout, argument.replaceFirst("^(begin|end)(:|$)", ""));
        } else if (places != null) {
            layout.add(Variable.duration(places));
        } else if (name != null) {
            // The final status and the address win where the original status or the host name is logged too.
            boolean preferred = key.equals("a") || directive.group(1).contains(">");
            layout.add(Variable.named(name).ranked(preferred ? 1 : 0));
        } else if (!argument.isEmpty() && PREFIXES.containsKey(letters)) {
            layout.add(Variable.named(
                    PREFIXES.get(letters) + argument.toLowerCase(Locale.ROOT).replaceAll("\\W", "_")));
        } else {
            throw new IllegalArgumentException("has the unknown directive '" + directive.group()
                    + "'; write those of Apache's mod_log_config, and %% for a percent sign");
        }
    }

    private static void addTime(Layout layout, String format) {
        if (format.isEmpty()) {
            layout.addText("[");
            layout.add(Variable.named("time_local"));
            layout.addText("]");
        } else if (format.equals("msec") || format.equals("usec")) {
            layout.add(Variable.time("time_" + format, format.equals("msec") ? Times.MILLIS : Times.MICROS, true));
        } else {
            layout.addTimePart(
                    format.equals("sec") ? "%s" : format.matches("[mu]sec_frac") ? "%{" + format + "}" : format);
        }
    }
}
