package io.github.flinkunpack.core.log.dialect;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;

/** The pieces of patterns that several presets share, and shorthands for writing them. */
final class PresetParts {
    static final String COMMON =
            "$remote_addr $remote_logname $remote_user [$time_local] \"$request\" $status $body_bytes_sent";
    static final String COMBINED = COMMON + " \"$http_referer\" \"$http_user_agent\"";

    static final String ALB =
            "${type:word} " + balancer("target") + " \"$user_agent\" ${ssl_cipher:word} ${ssl_protocol:word}"
                    + added(
                            "${target_group_arn:word}",
                            "\"${trace_id>request_id}\"",
                            "\"$domain_name\"",
                            "\"$chosen_cert_arn\"",
                            "${matched_rule_priority:word}",
                            "${request_creation_time:word}",
                            "\"$actions_executed\"",
                            "\"$redirect_url\"",
                            "\"$error_reason\"",
                            "\"$target_port_list\"",
                            "\"$target_status_code_list\"",
                            "\"$classification\"",
                            "\"$classification_reason\"",
                            "${conn_trace_id:word}",
                            "\"$transformed_host\"",
                            "\"$transformed_uri\"",
                            "\"$request_transform_status\"");
    static final String ELB = balancer("backend") + added("\"$user_agent\"", "${ssl_cipher:word} ${ssl_protocol:word}");

    static final String HAPROXY =
            "escape=haproxy ${client_ip>remote_addr:port?}:${client_port:number} [${request_date:%d/%b/%Y:%H:%M:%S.%f}]"
                    + " ${frontend_name:word} ${backend_name:word}/$server_name"
                    + " ${tq:duration}/${tw:duration}/${tc:duration}/${tr:duration}/${ta>request_time:ms} ${status_code>status}"
                    + " ${bytes_read>body_bytes_sent:number} $captured_request_cookie $captured_response_cookie ${termination_state:word}"
                    + " ${actconn:number}/${feconn:number}/${beconn:number}/${srv_conn:number}/${retries:number}"
                    + " ${srv_queue:number}/${backend_queue:number}";

    static final String ENVOY_START =
            "escape=none [${start_time:iso8601}] \"$request\" ${response_code>status} ${response_flags:word}";
    static final String ENVOY_END =
            " ${bytes_received:number} $bytes_sent ${duration>request_time:ms} ${upstream_service_time:duration}"
                    + " \"${x_forwarded_for>http_x_forwarded_for}\" \"$user_agent\" \"${x_request_id>request_id:text}\""
                    + " \"${authority>host}\" \"${upstream_host>upstream_addr:word}\"";
    static final String ISTIO_END =
            ENVOY_END + " ${upstream_cluster:word} ${upstream_local_address:word} ${downstream_local_address:word}"
                    + " ${downstream_remote_address>remote_addr:port}"
                    + added("${requested_server_name:word}", "${route_name:word}");

    /** Envoy Gateway and Istio spell a few keys differently. */
    static final String ENVOY_JSON = json(
            "start_time ${start_time:time}",
            "method ${method>request_method}",
            "x-envoy-origin-path $request_uri",
            "path $request_uri",
            "protocol $protocol",
            "response_code ${response_code>status}",
            "response_flags $response_flags",
            "response_code_details $response_code_details",
            "bytes_received $bytes_received",
            "bytes_sent $bytes_sent",
            "duration ${duration>request_time:ms}",
            "x-envoy-upstream-service-time ${upstream_service_time:duration}",
            "upstream_service_time ${upstream_service_time:duration}",
            "x-forwarded-for ${x_forwarded_for>http_x_forwarded_for}",
            "x_forwarded_for ${x_forwarded_for>http_x_forwarded_for}",
            "user-agent $user_agent",
            "user_agent $user_agent",
            "referer $referer",
            "x-request-id ${x_request_id>request_id}",
            "request_id ${x_request_id>request_id}",
            ":authority ${authority>host}",
            "authority ${authority>host}",
            "upstream_host ${upstream_host>upstream_addr}",
            "upstream_cluster $upstream_cluster",
            "downstream_remote_address ${downstream_remote_address>remote_addr:port}",
            "route_name $route_name");

    private PresetParts() {}

    /** The start of both of AWS's layouts, which differ in what they call the server behind the balancer. */
    private static String balancer(String server) {
        return ("${time:iso8601} ${elb:word} ${client_ip>remote_addr:port?}:${client_port:number} ${SERVER_port>upstream_addr:word}"
                        + " ${request_processing_time>request_time:sum} ${SERVER_processing_time>request_time:sum}"
                        + " ${response_processing_time>request_time:sum} ${elb_status_code>status} ${SERVER_status_code>upstream_status}"
                        + " ${received_bytes:number} ${sent_bytes>body_bytes_sent} \"${request>host:url}\"")
                .replace("SERVER", server);
    }

    /** A flat JSON object. Each entry is the keys that may hold a value, the best first, and then its variable. */
    static String json(String... entries) {
        return Arrays.stream(entries)
                .map(entry -> List.of(entry.split(" ", -1)))
                .flatMap(words -> words.stream()
                        .limit(words.size() - 1L)
                        .map(key -> "\"" + key + "\":\"" + words.get(words.size() - 1) + "\""))
                .collect(joining(",", "{", "}"));
    }

    /** Fields that versions have added, so that a line may end before each, or have more. */
    static String added(String... fields) {
        return "$? " + String.join("$? ", fields) + " ...";
    }
}
