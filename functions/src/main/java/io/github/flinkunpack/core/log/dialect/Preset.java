package io.github.flinkunpack.core.log.dialect;

import static io.github.flinkunpack.core.log.dialect.PresetParts.added;
import static io.github.flinkunpack.core.log.dialect.PresetParts.json;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The layouts that have a name. Each is one or more patterns that a user could have written. {@code auto} tries them in
 * this order, so of two that fit the same line, the more particular one comes first.
 */
public enum Preset {
    COMMON("common", PresetParts.COMMON),
    MAIN("main", PresetParts.COMBINED + " \"$http_x_forwarded_for\"") {
        @Override
        List<String> underAuto(String pattern) {
            return List.of(pattern.replace("$http_x_forwarded_for", "${http_x_forwarded_for:addresses}"));
        }
    },
    INGRESS_NGINX(
            "ingress-nginx",
            PresetParts.COMBINED
                    + " $request_length $request_time [$proxy_upstream_name] [$proxy_alternative_upstream_name]"
                    + " $upstream_addr $upstream_response_length $upstream_response_time $upstream_status ${req_id>request_id}"),
    TRAEFIK(
            "traefik",
            "escape=none " + PresetParts.COMBINED
                    + " ${request_count:number} ${router_name:quoted} ${service_url>upstream_addr:quoted} ${duration>request_time:ms}ms ...",
            json(
                    "StartUTC $event_time",
                    "StartLocal $event_time",
                    "ClientHost ${remote_addr:port?}",
                    "ClientUsername $remote_user",
                    "RequestMethod $request_method",
                    "RequestPath $request_uri",
                    "RequestProtocol $protocol",
                    "DownstreamStatus $status",
                    "DownstreamContentSize $body_bytes_sent",
                    "request_Referer $referer",
                    "request_User-Agent $user_agent",
                    "RequestHost $host",
                    "Duration ${duration>request_time:ns}",
                    "request_X-Forwarded-For $http_x_forwarded_for",
                    "ServiceAddr $upstream_addr",
                    "OriginStatus $upstream_status",
                    "request_X-Request-Id $request_id",
                    "RequestCount $request_count",
                    "RouterName $router_name",
                    "ServiceName $service_name",
                    "ServiceURL $service_url")) {
        /**
         * Its end tells a line from those of {@code combined} at a glance. A line with further fields has no such end, and
         * is read as a continuation of {@code combined}, with nginx's escapes.
         */
        @Override
        List<String> underAuto(String pattern) {
            return pattern.endsWith(" ...")
                    ? List.of(pattern.replace(" ...", ""), pattern.replace("escape=none ", ""))
                    : List.of(pattern);
        }
    },
    COMBINED("combined", PresetParts.COMMON + "$? \"$http_referer\" \"$http_user_agent\" ..."),
    VHOST_COMBINED(
            "vhost_combined",
            "${server_name>host}:$server_port " + PresetParts.COMBINED.replace("$body_bytes_sent", "$bytes_sent")),
    ALB("alb", PresetParts.ALB, "escape=none " + PresetParts.ALB),
    ELB("elb", PresetParts.ELB, "escape=none " + PresetParts.ELB),
    S3(
            "s3",
            "escape=none ${bucket_owner:word} ${bucket:word} [$time_local] ${remote_ip>remote_addr} ${requester>remote_user:word}"
                    + " ${request_id:word} ${operation:word} ${key:word} ${request:quoted} ${http_status>status} ${error_code:word} $bytes_sent"
                    + " ${object_size:number} ${total_time>request_time:ms} ${turn_around_time:duration} ${referer:quoted} ${user_agent:quoted}"
                    + added(
                            "${version_id:word}",
                            "${host_id:word}",
                            "${signature_version:word}",
                            "${cipher_suite:word}",
                            "${authentication_type:word}",
                            "${host_header>host}",
                            "${tls_version:word}",
                            "$access_point_arn",
                            "$acl_required",
                            "$source_region")),
    HAPROXY(
            "haproxy",
            PresetParts.HAPROXY + " \"$request\" ...",
            PresetParts.HAPROXY + " {$captured_request_headers} {$captured_response_headers} \"$request\" ...",
            PresetParts.HAPROXY + " {$captured_request_headers} \"$request\" ..."),
    SQUID(
            "squid",
            "escape=none $msec ${elapsed>request_time:ms} $remote_addr ${result_code:word}/$status $bytes_sent $request_method"
                    + " ${request_uri>host:url} $remote_user ${hierarchy_code:word}/${peer_host>upstream_addr:word} ${content_type:word} ..."),
    ISTIO(
            "istio",
            PresetParts.ENVOY_START
                    + " $response_code_details $connection_termination_details \"$upstream_transport_failure_reason\""
                    + PresetParts.ISTIO_END,
            PresetParts.ENVOY_START + " \"$mixer_status\" \"$upstream_transport_failure_reason\""
                    + PresetParts.ISTIO_END,
            PresetParts.ENVOY_START + " \"$upstream_transport_failure_reason\"" + PresetParts.ISTIO_END,
            PresetParts.ENVOY_JSON) {
        @Override
        List<String> underAuto(String pattern) {
            return List.of(
                    pattern.replace("\"authority\":\"${authority>host}", "\"authority\":\"${authority>host:required}"));
        }
    },
    ENVOY("envoy", PresetParts.ENVOY_START + PresetParts.ENVOY_END + " ...", PresetParts.ENVOY_JSON),
    CADDY(
            "caddy",
            "{\"ts\":\"$event_time\",\"status\":$status,\"size\":$body_bytes_sent,\"duration\":${duration>request_time},"
                    + "\"user_id\":\"$remote_user\",\"bytes_read\":$bytes_read,\"request\":{\"client_ip\":\"${client_ip>remote_addr}\","
                    + "\"remote_ip\":\"${remote_ip>remote_addr}\",\"remote_addr\":\"${remote_addr:port}\",\"remote_port\":\"$remote_port\","
                    + "\"method\":\"${method>request_method}\",\"uri\":\"$request_uri\",\"proto\":\"${proto>protocol}\",\"host\":\"$host\","
                    + "\"headers\":{\"Referer\":[\"$referer\"],\"User-Agent\":[\"$user_agent\"],"
                    + "\"X-Forwarded-For\":[\"$http_x_forwarded_for\"],\"X-Request-Id\":[\"$request_id\"]}}}"),
    CLOUDFLARE(
            "cloudflare",
            json(
                    "EdgeStartTimestamp $event_time",
                    "ClientIP $remote_addr",
                    "ClientRequestMethod $request_method",
                    "ClientRequestURI $request_uri",
                    "ClientRequestPath $uri",
                    "ClientRequestProtocol $protocol",
                    "EdgeResponseStatus $status",
                    "EdgeResponseBodyBytes $body_bytes_sent",
                    "EdgeResponseBytes $bytes_sent",
                    "ClientRequestReferer $referer",
                    "ClientRequestUserAgent $user_agent",
                    "ClientRequestHost $host",
                    "OriginIP $upstream_addr",
                    "OriginResponseStatus $upstream_status",
                    "RayID ${ray_id>request_id}",
                    "ClientCountry $client_country",
                    "CacheCacheStatus $cache_cache_status")),
    JSON(
            "json",
            json(
                    "msec time_iso8601 time_local time timestamp @timestamp ts datetime time_stamp $event_time",
                    "remote_addr remote_ip client_ip clientip client ip ${remote_addr:port?}",
                    "remote_user user $remote_user",
                    "request $request",
                    "request_method method http_method verb $request_method",
                    "request_uri $request_uri",
                    "uri path url request_path $path_or_uri",
                    "args query_string query $args",
                    "server_protocol protocol request_proto $server_protocol",
                    "status status_code response_status response_code $status",
                    "body_bytes_sent size bytes $body_bytes_sent",
                    "bytes_sent $bytes_sent",
                    "http_referer http_referrer referer referrer $referer",
                    "http_user_agent user_agent useragent agent ua $user_agent",
                    "host http_host vhost $host",
                    "request_time $request_time",
                    "http_x_forwarded_for x_forwarded_for x-forwarded-for forwarded_for xff $http_x_forwarded_for",
                    "upstream_addr $upstream_addr",
                    "upstream_status $upstream_status",
                    "upstream_response_time $upstream_response_time",
                    "request_id req_id http_x_request_id $request_id")),
    CLOUDFRONT(
            "cloudfront",
            "#Fields: date time x-edge-location sc-bytes c-ip cs-method cs(Host) cs-uri-stem sc-status cs(Referer)"
                    + " cs(User-Agent) cs-uri-query $? cs(Cookie) x-edge-result-type x-edge-request-id x-host-header cs-protocol"
                    + " cs-bytes time-taken x-forwarded-for ssl-protocol ssl-cipher x-edge-response-result-type"
                    + " cs-protocol-version fle-status fle-encrypted-fields c-port time-to-first-byte x-edge-detailed-result-type"
                    + " sc-content-type sc-content-len sc-range-start sc-range-end"),
    W3C(
            "w3c",
            "#Fields: date time s-ip cs-method cs-uri-stem cs-uri-query s-port cs-username c-ip cs(User-Agent)"
                    + " cs(Referer) sc-status sc-substatus sc-win32-status time-taken"),
    LTSV(
            "ltsv",
            String.join(
                    "\t",
                    "time:$event_time",
                    "host:${remote_addr:port?}",
                    "remote_addr:${remote_addr:port?}",
                    "user:$remote_user",
                    "req:$request",
                    "method:$request_method",
                    "uri:$path_or_uri",
                    "protocol:$server_protocol",
                    "status:$status",
                    "size:$body_bytes_sent",
                    "referer:$referer",
                    "ua:$user_agent",
                    "vhost:$host",
                    "reqtime:${reqtime>request_time}",
                    "reqtime_microsec:${reqtime_microsec>request_time:us}",
                    "forwardedfor:$http_x_forwarded_for",
                    "upstream_addr:$upstream_addr",
                    "upstream_status:$upstream_status",
                    "request_id:$request_id",
                    "apptime:${apptime:duration}",
                    "reqsize:$reqsize",
                    "cache:$cache",
                    "runtime:$runtime"));

    public final String label;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable, though not annotated so.
    private final List<String> patterns;

    Preset(String label, String... patterns) {
        this.label = label;
        this.patterns = List.of(patterns);
    }

    /** The preset of this name, which may also stand in a directive such as {@code CustomLog access.log combined}. */
    public static Optional<Preset> named(String text) {
        String name = ConfigText.nickname(text);
        return Arrays.stream(values())
                .filter(preset -> preset.label.equalsIgnoreCase(name))
                .findFirst();
    }

    static String labels() {
        return Stream.concat(Stream.of("auto"), Arrays.stream(values()).map(preset -> preset.label))
                .sorted()
                .collect(joining(", "));
    }

    public List<Layout> layouts() {
        return patterns.stream().map(pattern -> Formats.read(pattern, label)).collect(toList());
    }

    public List<Layout> layoutsUnderAuto() {
        return patterns.stream()
                .flatMap(pattern -> underAuto(pattern).stream())
                .map(pattern -> Formats.read(pattern, label))
                .collect(toList());
    }

    /** The patterns that tell this preset's lines from those of a similar one. */
    List<String> underAuto(String pattern) {
        return List.of(pattern);
    }

    /** Whether its keys are so common that a line needs a request too, to be told from an application's messages. */
    public boolean needsRequest() {
        return this == JSON || this == LTSV || this == CADDY;
    }

    /** Whether it is one of nginx's and Apache's, whose rows in {@code PARSE_ACCESS_LOG} have only their own variables. */
    public boolean isClassic() {
        return this == COMMON || this == COMBINED || this == VHOST_COMBINED || this == MAIN || this == INGRESS_NGINX;
    }
}
