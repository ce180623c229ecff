package io.github.flinkunpack.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkunpack.Samples;
import io.github.flinkunpack.core.log.LogPattern;
import io.github.flinkunpack.core.log.dialect.Preset;
import io.github.flinkunpack.core.text.Slice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The presets, {@code auto}, headers and envelopes, beyond the samples that the cases read. */
class LayoutsTest {
    private static final Path SAMPLES = Path.of("src/test/resources/cases/logs/layouts");
    private static final String COMBINED =
            "192.0.2.1 - - [10/Oct/2026:13:55:36 +0000] \"GET /a HTTP/1.1\" 200 5 \"-\" \"curl\"";
    private static final LogLines AUTO = lines("auto");

    private static LogLines lines(String pattern, String... further) {
        return new LogLines(LogPattern.compile(pattern).in(ZoneId.of("Europe/Berlin")), further);
    }

    private static List<String> samples(Preset preset) throws IOException {
        return Files.readAllLines(SAMPLES.resolve(preset.label + ".log")).stream()
                .filter(line -> !line.startsWith("#"))
                .toList();
    }

    private static Map<String, String> read(LogLines lines, String line) {
        return lines.columns(Samples.embedded(line));
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"COMMON", "COMBINED", "VHOST_COMBINED", "MAIN", "INGRESS_NGINX"})
    void aSampleReadsTheSameUnderAutoAndInEveryEnvelope(Preset preset) throws IOException {
        LogLines own = lines(preset.label);
        for (String line : samples(preset)
                .subList(0, preset == Preset.W3C ? 1 : samples(preset).size())) {
            Map<String, String> columns = read(own, line);
            Map<String, String> found = read(AUTO, line);
            assertThat(found.remove("layout")).isEqualTo(preset.label);
            assertThat(columns).containsAllEntriesOf(found).containsKey("event_time");
            assertThat(LogLines.columns("$nothing $like $it!", line).get("parse_error"))
                    .contains("'" + preset.label + "' would read");
            for (String wrapped : envelopesOf(line)) {
                assertThat(read(own, wrapped)).as(wrapped).isEqualTo(columns);
                assertThat(read(AUTO, wrapped))
                        .as(wrapped)
                        .containsEntry("layout", preset.label)
                        .containsAllEntriesOf(found);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"COMMON", "COMBINED", "VHOST_COMBINED", "MAIN", "INGRESS_NGINX"})
    void spacesAtTheEndChangeNothingAndLinesThatEndInCrAreNotOne(Preset preset) throws IOException {
        for (LogLines lines : List.of(lines(preset.label), AUTO)) {
            for (String line : samples(preset)) {
                if (!read(lines, line).containsKey("parse_error")) {
                    assertThat(read(lines, line + "  ")).as(line).isEqualTo(read(lines, line));
                }
                for (String next : samples(preset)) {
                    assertThat(read(lines, line + "\r" + next))
                            .as(line + "\n" + next)
                            .containsOnlyKeys("parse_error");
                }
            }
        }
    }

    private static List<String> envelopesOf(String line) {
        return List.of(
                shipped("message", line),
                shipped("MESSAGE", "\uFEFF" + line + "\r\n"),
                "2026-10-10T14:00:00.1+02:00 stderr F " + line,
                "<134>Oct  9 14:00:00 haproxy[17]: " + line,
                "Oct 10 14:00:00.123 web-1 nginx: " + line,
                "<6>" + line,
                "<134>1 2026-10-10T14:00:00Z - web 17 - [a@1 b=\"] \\\"\"][c] \uFEFF" + line,
                "<13>1 - - - - - - " + line,
                shipped("message", shipped("log", "2026-10-10T14:00:00Z stdout F " + line)));
    }

    private static String shipped(String member, String line) {
        String text = line.replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replace("/", "\\/")
                .replace("\t", "\\t")
                .replace("\r\n", "\\r\\n");
        return "{\"@timestamp\":\"2026-10-10T14:00:00Z\",\"host\":{\"message\":\"no\"},\"" + member + "\":\"" + text
                + "\"}";
    }

    @Test
    void theFourthEnvelopeStaysOn() {
        String deep = shipped("log", shipped("log", shipped("log", COMBINED)));
        assertThat(read(AUTO, deep)).containsEntry("status", "200");
        assertThat(read(AUTO, shipped("log", deep))).containsOnlyKeys("parse_error");
    }

    @ParameterizedTest
    @EnumSource(names = {"ALB", "ELB", "CLOUDFRONT", "S3", "HAPROXY", "ENVOY", "ISTIO", "TRAEFIK", "SQUID"})
    void fieldsThatALaterVersionAppendsAreIgnored(Preset preset) throws IOException {
        String line = samples(preset).get(0);
        for (String more : List.of(" new", " \"a b\" \"c\" 1")) {
            String longer = line + (preset == Preset.CLOUDFRONT ? more.replace(' ', '\t') : more);
            assertThat(read(AUTO, longer)).isEqualTo(read(AUTO, line));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CADDY", "CLOUDFLARE", "JSON"})
    void jsonThatIsCutOffOrNotUtf8IsBad(Preset preset) throws IOException {
        byte[] line = samples(preset).get(0).getBytes(UTF_8);
        for (int length = 1; length < line.length; length++) {
            assertThat(AUTO.columns(new Slice(line, 0, length))).containsOnlyKeys("parse_error");
        }
        line[3] = (byte) 0xE9;
        assertThat(AUTO.columns(Slice.of(line)).get("parse_error")).contains("UTF-8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            ``                                                   ¦ combined
            ` "-"`                                               ¦ main
            ` "192.0.2.7:80, 2001:db8::1"`                       ¦ main
            ` "shop.example"`                                    ¦ combined
            ` "-" 0.125`                                         ¦ combined
            ` 80 0.1 [web] [] 10.0.0.1:80 5 0.1 200 abc`         ¦ ingress-nginx
            ` 17 - - 0ms`                                        ¦ traefik
            """)
    void autoTakesTheMostParticularPreset(String more, String layout) {
        assertThat(read(AUTO, COMBINED + more)).containsEntry("layout", layout).containsEntry("user_agent", "curl");
    }

    /** Each line has the given columns, among others. */
    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            common         ¦ 192.0.2.1 - - [10/Oct/2026:13:55:36 +0000] "GET / HTTP/1.0" 200 - ¦ status=200
            vhost_combined ¦ a.example:80 ::1 - - [10/Oct/2026:13:55:36 +0000] "GET / HTTP/1.0" 200 5 "-" "-" ¦ server_name=a.example;remote_addr=::1
            alb    ¦ h2 2026-10-10T13:55:36.1Z app/a/1 2001:db8::1:5010 10.0.0.5:80 0.001 0.002 0.000 502 - 1 2 "GET https://[2001:db8::9]:443/ HTTP/2.0" "say "hi" now" - - arn "Root=1" ¦ remote_addr=2001:db8::1;user_agent=say "hi" now;request_id=Root=1;upstream_addr=10.0.0.5:80;request_time=0.003;target_processing_time=0.002
            elb    ¦ 2026-10-10T13:55:36.1Z a 192.0.2.1:1 - -1 -1 -1 504 0 0 0 "GET http://a.example:80/ HTTP/1.1" ¦ status=504;upstream_status=0;host=a.example
            s3     ¦ o b [10/Oct/2026:13:55:36 +0000] 192.0.2.1 - R1 REST.GET.OBJECT a, "GET /a, HTTP/1.1" 304 - - 9 7 - "-" ""Mozilla/5.0 (X11)"" - ¦ user_agent="Mozilla/5.0 (X11)";key=a,;request_time=0.007;request_id=R1
            haproxy ¦ 192.0.2.1:1 [25/Oct/2026:02:30:00.000] f b/s 0/0/0/1/+12 200 +512 - - ---- 1/1/0/0/+1 0/0 {a "b"} "GET /#22#23 HTTP/1.1" 0/0/0/0/0 -/TLSv1.3/X ¦ event_time=2026-10-25T00:30:00Z;path=/"#;request_time=0.012;backend_name=b
            traefik ¦ 192.0.2.1 - - [10/Oct/2026:13:55:36 +0000] "GET / HTTP/1.1" 404 19 "-" "say "hi" \\x41" 7 "-" "-" 0ms ¦ user_agent=say "hi" \\x41;request_count=7
            squid  ¦ 1791640536.125      0 ::1 TCP_TUNNEL/200 39 CONNECT shop.example:443 ann HIER_DIRECT/2001:db8::5 - ¦ host=shop.example;remote_user=ann;upstream_addr=2001:db8::5;result_code=TCP_TUNNEL
            envoy  ¦ [2026-10-10T13:55:36.125Z] "- - -" 0 UF,URX 0 0 5 - "-" "say "hi" \\" "-" "-" "-" ¦ status=0;response_flags=UF,URX;user_agent=say "hi" \\
            istio  ¦ [2026-10-10T13:55:36.125Z] "GET / HTTP/1.1" 200 - "-" "-" 0 5 1 1 "-" "curl" "id" "a" "10.0.0.5:80" inbound|80|| - 10.1.0.9:80 [2001:db8::1]:5 - ¦ remote_addr=2001:db8::1;request_id=id
            caddy  ¦ {"ts":1.7916405361259e9,"status":200,"request":{"client_ip":"192.0.2.9","remote_ip":"10.0.0.1","uri":"/","headers":{"X-Forwarded-For":["a","b\\u002c c"]}}} ¦ event_time=2026-10-10T13:55:36.125Z;remote_addr=192.0.2.9;http_x_forwarded_for=a, b, c
            json   ¦ {"time":0.2,"@timestamp":"2026-10-10 15:55:36","status":"404","uri":"/a","args":"b=1","remote_addr":"[::1]:80"} ¦ event_time=2026-10-10T13:55:36Z;path=/a?b=1;query=b=1;remote_addr=::1
            json   ¦ {"timestamp":1791640536125,"status":200,"path":"/a?b=1","args":"b=1","request_time":-1} ¦ event_time=2026-10-10T13:55:36.125Z;path=/a?b=1;request_path=/a
            json   ¦ {"time_local":"10\\/Oct\\/2026:13:55:36 +0000","status":400,"request":"\\u0016\\u0003"} ¦ request=\\x16\\x03
            ltsv   ¦ time:1791640536\tstatus:200\turi:/a?b\treqtime_microsec:1500\tua:say \\x22hi\\x22 ¦ request_time=0.001500;query=b;user_agent=say "hi"
            w3c    ¦ 2026-10-10 13:55:36 ::1 GET /a b=1, 80 - fe80::1%2 "a ""b"" c" - 500 0 -2147024809 15 ¦ user_agent=a "b" c;query=b=1,;remote_addr=fe80::1%2
            cloudfront ¦ 2026-10-10\t13:55:36\tFRA\t5\t192.0.2.1\tGET\td.example\t/\t000\t-\tA%2520B+C\tq=%2520\t-\tHit\tR1 ¦ user_agent=A B+C;query=q=%20;request_id=R1;cs_host=d.example
            """)
    void whatServersAlsoWrite(String preset, String line, String columns) {
        Map<String, String> read = read(lines(preset), line);
        for (String column : columns.split(";", -1)) {
            assertThat(read)
                    .containsEntry(column.substring(0, column.indexOf('=')), column.substring(column.indexOf('=') + 1));
        }
        assertThat(read(AUTO, line)).containsEntry("layout", preset);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"level\":\"info\",\"ts\":1791640536.1,\"msg\":\"serving\"}",
                "{\"ts\":1791640536,\"status\":200}",
                "{\"time\":\"2026-10-10T13:55:36Z\",\"status\":\"ok\",\"uri\":\"/\"}",
                "{\"time\":\"2026-02-30T13:55:36Z\",\"status\":200,\"uri\":\"/\"}",
                "2026/10/10 13:55:36 [error] 17#17: *1 open() failed, client: 192.0.2.1",
                "Oct 10 14:00:00 web haproxy[17]: Proxy web started.",
                "2026-10-10 13:55:36 W3SVC1 10.0.0.5 GET /a - 80 - 192.0.2.1 curl 200 0 0 15",
                "level:info\tmsg:started",
                "192.0.2.1 - - [10/Oct/2026:13:55:36 +0000] \"GET / HTTP/1.1\" 200 2 \"a\" \"b\" \"c\" 3 \"-\" \"-\" 1ms"
            })
    void otherMessagesAreBadAndAreNotQuoted(String line) {
        assertThat(read(AUTO, line)).containsOnlyKeys("parse_error");
        assertThat(read(AUTO, line).get("parse_error"))
                .startsWith("the line has no known layout")
                .doesNotContain("192", "2026", "started");
    }

    @Test
    void aShippersObjectsFillNoColumnAndMinusOneIsAStatus() {
        assertThat(read(AUTO, "{\"ts\":1791640537,\"status\":-1,\"uri\":\"/\",\"host\":{\"name\":\"a\"},\"agent\":{}}"))
                .containsOnlyKeys("event_time", "layout", "path", "request_path", "query");
    }

    @Test
    void aFurtherColumnIsTheKeyOfItsName() {
        String line =
                "{\"EdgeStartTimestamp\":1791640537,\"EdgeResponseStatus\":200,\"ClientASN\":64496,\"Tags\":[\"a\"],\"a_b\":1,\"AB\":2}";
        assertThat(read(lines("auto", "client_asn", "tags", "a_b", "edge_response_status"), line))
                .containsEntry("client_asn", "64496")
                .containsEntry("tags", "[\"a\"]")
                .containsEntry("a_b", "1")
                .containsEntry("edge_response_status", "200");
    }

    @Test
    void aHeaderHoldsForItsMessageOnly() throws IOException {
        String header = "#Version: 1.0\n#Fields: time sc-status date\n";
        byte[] line = "13:55:36 404 2026-10-10".getBytes(UTF_8);
        for (LogLines lines : List.of(lines("w3c"), AUTO)) {
            assertThat(lines.linesOf((header + new String(line, UTF_8)).getBytes(UTF_8)))
                    .singleElement()
                    .satisfies(read -> assertThat(read).containsEntry("status", "404"));
            assertThat(lines.linesOf(line).get(0)).containsOnlyKeys("parse_error");
            assertThat(lines.linesOf(header.getBytes(UTF_8)).get(0).get("parse_error"))
                    .contains("set 'access-log.pattern'");
            assertThat(lines.linesOf(shipped("message", "#Fields: date").getBytes(UTF_8)))
                    .hasSize(1);
            assertThat(lines.linesOf("#Date: 2026-10-10".getBytes(UTF_8))).isEmpty();
            assertThat(lines.linesOf(Files.readAllLines(SAMPLES.resolve("w3c.log"))
                            .get(1)
                            .getBytes(UTF_8)))
                    .isEmpty();
        }
        assertThat(lines(header).linesOf(header.getBytes(UTF_8))).isEmpty();
        assertThat(lines(header).linesOf(line).get(0)).containsEntry("event_time", "2026-10-10T13:55:36Z");
    }

    @Test
    void aFileWithOtherLineEndsIsNotOneComment() throws IOException {
        byte[] file =
                Files.readString(SAMPLES.resolve("w3c.log")).replace('\n', '\r').getBytes(UTF_8);
        assertThat(AUTO.linesOf(file).get(0).get("parse_error")).contains("line break");
    }

    @Test
    void aHeaderWithoutATimeGivesBadLinesWhereTheTimeCannotBeNull() {
        byte[] message = "#Fields: time sc-status\n13:55:36 200".getBytes(UTF_8);
        assertThat(lines("w3c").linesOf(message).get(0)).containsEntry("status", "200");
        assertThat(new LogLines(LogPattern.compile("w3c").needingTime())
                        .linesOf(message)
                        .get(0))
                .containsOnlyKeys("parse_error");
    }
}
