package io.github.flinkunpack.servers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkunpack.datastream.AccessLogEntry;
import io.github.flinkunpack.datastream.AccessLogParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Has nginx and Apache log awkward requests, and reads back what was sent. Each is skipped where it is not installed. */
class RealServersIT {
    private static final Path NGINX = Path.of("/usr/sbin/nginx");
    private static final Path APACHE = Path.of("/usr/sbin/apache2");

    private record Sent(String target, String user, String referer, String agent) {
        String request() {
            String credentials = Base64.getEncoder().encodeToString((user + ":pw").getBytes(UTF_8));
            return "GET %s HTTP/1.0\r\nHost: shop.example\r\nAuthorization: Basic %s\r\nReferer: %s\r\nUser-Agent: %s\r\nX-Forwarded-For: 192.0.2.1, 2001:db8::2\r\n\r\n"
                    .formatted(target, credentials, referer, agent);
        }
    }

    private static final List<Sent> SENT = List.of(
            new Sent("/plain?a=1", "ann", "http://example.com/", "curl/8"),
            new Sent("/quo\"te?b=\\\"", "Ann Lee", "\" \"", "say \"hi\" \\"),
            new Sent("/道?q=值", "José \"J\"", "http://例え.example/", "\\x41 🙂"),
            new Sent("/a%20b?c=%zz", "a [b] c", "x\\", "] \"GET / HTTP/1.1\" 200 1"));

    @TempDir
    Path folder;

    private final Instant start = Instant.now().minusSeconds(1);
    private final List<String> addresses = Server.addresses();

    @Test
    void nginx() throws Exception {
        Assumptions.assumeTrue(Files.isExecutable(NGINX), "nginx is not installed");
        String combined =
                "'$remote_addr - $remote_user [$time_local] \"$request\" '\n '$status $body_bytes_sent \"$http_referer\" \"$http_user_agent\"";
        Map<String, String> formats = Map.of(
                "main",
                combined + " \"$http_x_forwarded_for\"'",
                "ingress-nginx",
                combined
                        + " $request_length $request_time [$host] [$https] $upstream_addr $upstream_response_length $upstream_response_time $upstream_status $request_id'",
                "tabs",
                "'$msec\\t$remote_addr:$remote_port\\t$remote_user\\t$request\\t$http_referer\\t$upstream_status\\t$http_user_agent'",
                "json",
                "escape=json '{\"t\":\"$time_iso8601\",\"a\":\"$remote_addr\",\"u\":\"$remote_user\",\"url\":\"$scheme://$host$request_uri\",\"r\":\"$http_referer\",\"ua\":\"$http_user_agent\",\"s\":$status}'");
        int port = Server.freePort();
        StringBuilder config = new StringBuilder(
                "daemon off; master_process off; pid pid; events {} http { access_log combined.log combined;\n");
        Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                .forEach(kind -> config.append(kind + "_temp_path temp;"));
        formats.forEach((name, format) ->
                config.append("log_format %s %s; access_log %1$s.log %1$s;\n".formatted(name, format)));
        // The first upstream refuses every connection, so each request is retried.
        config.append("upstream app { server 127.0.0.1:%d max_fails=0; server unix:%s/app backup; }\n"
                .formatted(Server.freePort(), folder));
        config.append(
                "server { listen unix:%s/app; access_log off; return 200 ok; }\n server { location / { proxy_pass http://app; }"
                        .formatted(folder));
        addresses.forEach(address -> config.append("listen %s:%d;".formatted(bracketed(address), port)));
        Files.writeString(folder.resolve("nginx.conf"), config + "} }");

        try (Server server = new Server(
                port,
                folder.resolve("out"),
                NGINX.toString(),
                "-p",
                folder.toString(),
                "-c",
                "nginx.conf",
                "-e",
                "stderr")) {
            sendAll(server);
        }
        assertReadBack("combined", "combined");
        assertThat(assertReadBack("main", "main"))
                .allMatch(entry -> entry.variables.get("http_x_forwarded_for").equals("192.0.2.1, 2001:db8::2"));
        assertThat(assertReadBack("ingress-nginx", "ingress-nginx"))
                .allMatch(entry -> entry.variables.get("upstream_status").equals("502, 200"));
        for (String name : formats.keySet()) {
            assertReadBack(name, "log_format " + name + " " + formats.get(name) + ";");
        }
    }

    @Test
    void apache() throws Exception {
        Assumptions.assumeTrue(Files.isExecutable(APACHE), "Apache is not installed");
        Map<String, String> formats = Map.of(
                "vhost_combined", "%v:%p %h %l %u %t \"%r\" %>s %O \"%{Referer}i\" \"%{User-Agent}i\"",
                "combined", "%h %l %u %t \"%r\" %>s %O \"%{Referer}i\" \"%{User-Agent}i\"",
                "everything",
                        "%a %{c}a %A %B %b \"%{id}C\" %D %{PATH_INFO}e \"%f\" %{c}h %H %k %L %{c}L %m %{x}n \"%{Content-Type}o\" %{remote}p %P %{tid}P %{hextid}P %q %R"
                                + " %u [%{%d/%b/%Y %T}t.%{msec_frac}t %{%z}t] %{ms}T %T \"%U\" %V %X %I %O %S %{x}^ti %{x}^to %% \"%r\" %<s \"%401{Referer}i\" \"%!200{User-Agent}i\"");
        int port = Server.freePort();
        StringBuilder config = new StringBuilder(
                "ServerName shop.example\nPidFile pid\nErrorLog error\nDocumentRoot " + folder + "\n");
        Stream.of("mpm_prefork", "authn_core", "authn_file", "authz_core", "authz_user", "auth_basic")
                .forEach(module ->
                        config.append("LoadModule %s_module /usr/lib/apache2/modules/mod_%1$s.so\n".formatted(module)));
        config.append(
                "<Location />\nAuthType Basic\nAuthName test\nAuthUserFile /dev/null\nRequire valid-user\n</Location>\n");
        addresses.forEach(address -> config.append("Listen %s:%d\n".formatted(bracketed(address), port)));
        formats.forEach((name, format) ->
                config.append("%s\nCustomLog %s.log %2$s\n".formatted(logFormat(name, format), name)));
        Files.writeString(folder.resolve("httpd.conf"), config);

        try (Server server = new Server(
                port, folder.resolve("out"), APACHE.toString(), "-X", "-d", folder.toString(), "-f", "httpd.conf")) {
            sendAll(server);
        }
        assertReadBack("combined", "combined");
        assertThat(assertReadBack("vhost_combined", "vhost_combined"))
                .allMatch(entry -> entry.variables.get("server_name").equals("shop.example"));
        assertThat(assertReadBack("everything", logFormat("everything", formats.get("everything"))))
                .allMatch(entry -> entry.status == 401
                        && entry.variables.get("request_time").matches("\\d+\\.\\d{6}"));
    }

    private static String logFormat(String name, String format) {
        return "LogFormat \"" + format.replace("\"", "\\\"") + "\" " + name;
    }

    private static String bracketed(String address) {
        return address.contains(":") ? "[" + address + "]" : address;
    }

    private void sendAll(Server server) throws Exception {
        for (String address : addresses) {
            for (Sent sent : SENT) {
                server.send(address, sent.request());
            }
        }
    }

    private List<AccessLogEntry> assertReadBack(String log, String pattern) throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve(log + ".log"));
        List<AccessLogEntry> entries =
                lines.stream().map(new AccessLogParser(pattern)::parse).toList();
        assertThat(entries).hasSize(addresses.size() * SENT.size());
        for (int i = 0; i < entries.size(); i++) {
            AccessLogEntry entry = entries.get(i);
            Sent sent = SENT.get(i % SENT.size());
            assertThat(new Sent(entry.path, entry.remoteUser, entry.referer, entry.userAgent))
                    .as("%s: %s", lines.get(i), entry.parseError)
                    .isEqualTo(sent);
            assertThat(entry.remoteAddr).isEqualTo(addresses.get(i / SENT.size()));
            assertThat(entry.eventTime).isBetween(start, Instant.now());
        }
        return entries;
    }
}
