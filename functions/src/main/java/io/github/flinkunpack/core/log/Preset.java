package io.github.flinkunpack.core.log;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Optional;

/** The layouts that have a name, the most particular first. */
enum Preset {
    INGRESS_NGINX(
            "ingress-nginx",
            Layouts.COMBINED
                    + " $request_length $request_time [$proxy_upstream_name] [$proxy_alternative_upstream_name]"
                    + " $upstream_addr $upstream_response_length $upstream_response_time $upstream_status $req_id"),
    MAIN("main", Layouts.COMBINED + " \"$http_x_forwarded_for\""),
    VHOST_COMBINED("vhost_combined", "%v:%p %h %l %u %t \"%r\" %>s %O \"%{Referer}i\" \"%{User-Agent}i\""),
    COMBINED("combined", Layouts.COMBINED),
    COMMON("common", Layouts.COMMON);

    final String label;
    final String format;

    Preset(String label, String format) {
        this.label = label;
        this.format = format;
    }

    static Optional<Preset> named(String name) {
        return Arrays.stream(values())
                .filter(preset -> preset.label.equalsIgnoreCase(name))
                .findFirst();
    }

    static String labels() {
        return Arrays.stream(values()).map(preset -> preset.label).sorted().collect(joining(", "));
    }

    private static final class Layouts {
        static final String COMMON =
                "$remote_addr $remote_logname $remote_user [$time_local] \"$request\" $status $body_bytes_sent";
        static final String COMBINED = COMMON + " \"$http_referer\" \"$http_user_agent\"";
    }
}
