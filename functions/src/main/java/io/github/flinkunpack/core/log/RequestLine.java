package io.github.flinkunpack.core.log;

import io.github.flinkunpack.core.text.Ascii;
import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Literal;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.text.SliceBuilder;
import io.github.flinkunpack.core.uri.Uri;
import io.github.flinkunpack.core.uri.UriPart;
import org.jspecify.annotations.Nullable;

/** The parts of a request, from its request line or from the variables that a pattern has instead. */
final class RequestLine {
    private static final int MAX_PROTOCOL_LENGTH = 16;
    private static final Literal HTTP = Literal.of(" HTTP/");

    @Nullable
    Slice method;

    @Nullable
    Slice target;

    @Nullable
    Slice protocol;

    @Nullable
    Slice path;

    @Nullable
    Slice query;

    /** A method, spaces, a target and perhaps a protocol. Anything else has no parts. */
    static RequestLine of(@Nullable Slice request) {
        RequestLine parts = new RequestLine();
        if (request == null) {
            return parts;
        }
        byte[] bytes = request.bytes;
        int end = Bytes.trimEnd(bytes, request.start, request.end);
        int methodEnd = methodEnd(bytes, request.start, end);
        int targetStart = Bytes.trimStart(bytes, methodEnd, end);
        if (methodEnd == request.start || targetStart == methodEnd) {
            return parts;
        }
        int protocolStart = protocolStart(bytes, targetStart, end);
        parts.method = request.slice(request.start, methodEnd);
        parts.protocol = protocolStart < end ? request.slice(protocolStart, end) : null;
        parts.cut(request.slice(targetStart, Bytes.trimEnd(bytes, targetStart, protocolStart)));
        return parts;
    }

    static RequestLine ofTarget(@Nullable Slice target) {
        RequestLine parts = new RequestLine();
        if (target != null) {
            parts.cut(target);
        }
        return parts;
    }

    /** The server has decoded such a path, so a {@code ?} in it starts no query. */
    static RequestLine ofPathAndQuery(@Nullable Slice path, @Nullable Slice query) {
        RequestLine parts = new RequestLine();
        parts.path = parts.target = path;
        parts.query = query == null && path != null ? Slice.EMPTY : query;
        if (path != null && query != null && !query.isEmpty()) {
            parts.target = new SliceBuilder(path.length() + 1 + query.length())
                    .append(path)
                    .append('?')
                    .append(query)
                    .build();
        }
        return parts;
    }

    private void cut(Slice whole) {
        target = whole;
        if (!whole.isEmpty() && whole.bytes[whole.start] == '/') {
            int pathEnd = Uri.pathEnd(whole.bytes, whole.start, whole.end);
            path = pathEnd == whole.end ? whole : whole.slice(whole.start, pathEnd);
            query = Uri.queryAfter(whole, pathEnd);
        } else {
            Uri uri = new Uri(whole);
            path = uri.part(UriPart.PATH);
            query = uri.part(UriPart.QUERY);
        }
    }

    private static int methodEnd(byte[] bytes, int from, int to) {
        int at = Bytes.skip(bytes, from, to, 'A', 'Z');
        while (at > from && at < to && (bytes[at] == '-' || bytes[at] == '_')) {
            at = Bytes.skip(bytes, at + 1, to, 'A', 'Z');
        }
        return at;
    }

    /** The start of a last word such as {@code HTTP/1.1} or {@code RTSP/1.0} that follows a space, or {@code to}. */
    static int protocolStart(byte[] bytes, int from, int to) {
        int usual = to - " HTTP/1.1".length();
        if (usual >= from
                && HTTP.isAt(bytes, usual, to)
                && Bytes.skip(bytes, to - 3, to, '.', '9') == to
                && Ascii.isDigit(bytes[to - 3])) {
            return usual + 1;
        }
        int earliest = Math.max(from, to - MAX_PROTOCOL_LENGTH);
        int word = Bytes.afterLast(bytes, earliest, to, ' ');
        int slash = Bytes.skip(bytes, word, to, 'A', 'Z');
        boolean isProtocol = word > earliest
                && slash - word >= 3
                && slash + 1 < to
                && bytes[slash] == '/'
                && Ascii.isDigit(bytes[slash + 1]);
        return isProtocol ? word : to;
    }
}
