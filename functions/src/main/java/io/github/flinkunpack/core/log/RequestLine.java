package io.github.flinkunpack.core.log;

import io.github.flinkunpack.core.text.Ascii;
import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Literal;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.uri.Uri;
import io.github.flinkunpack.core.uri.UriPart;
import org.jspecify.annotations.Nullable;

/** Cuts a request into its parts, which have the first slots of a line's {@link Spans}. */
final class RequestLine {
    static final int METHOD = 0;
    static final int PROTOCOL = 1;
    static final int TARGET = 2;
    static final int PATH = 3;
    static final int QUERY = 4;
    static final int PARTS = 5;

    private static final int MAX_PROTOCOL_LENGTH = 16;
    private static final Literal HTTP_1 = Literal.of(" HTTP/1.");

    private RequestLine() {}

    /** A method, spaces, a target and perhaps a protocol. Anything else has no parts. */
    static void cut(byte[] bytes, int from, int to, Spans parts) {
        int end = Bytes.trimEnd(bytes, from, to);
        int methodEnd = methodEnd(bytes, from, end);
        int target = Bytes.trimStart(bytes, methodEnd, end);
        if (methodEnd == from || target == methodEnd) {
            clear(parts);
            return;
        }
        int protocol = protocolStart(bytes, target, end);
        parts.set(METHOD, from, methodEnd);
        parts.set(PROTOCOL, protocol, protocol < end ? end : -1);
        cutTarget(bytes, target, Bytes.trimEnd(bytes, target, protocol), parts);
    }

    static void cutTarget(byte[] bytes, int from, int to, Spans parts) {
        Slice target = new Slice(bytes, from, to);
        parts.set(TARGET, from, to);
        if (from < to && bytes[from] == '/') {
            int pathEnd = Uri.pathEnd(bytes, from, to);
            parts.set(PATH, from, pathEnd);
            set(parts, QUERY, Uri.queryAfter(target, pathEnd));
        } else {
            Uri uri = new Uri(target);
            set(parts, PATH, uri.part(UriPart.PATH));
            set(parts, QUERY, uri.part(UriPart.QUERY));
        }
    }

    static void clear(Spans parts) {
        for (int slot = 0; slot < PARTS; slot++) {
            parts.setNull(slot, 0);
        }
    }

    private static void set(Spans parts, int slot, @Nullable Slice part) {
        parts.set(slot, part == null ? 0 : part.start, part == null ? -1 : part.end);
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
        if (usual >= from && HTTP_1.isAt(bytes, usual, to) && bytes[to - 1] != ' ') {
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
