package io.github.flinkunpack.core.log;

import io.github.flinkunpack.core.log.value.Protocols;
import io.github.flinkunpack.core.log.value.Span;
import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.uri.Uri;
import io.github.flinkunpack.core.uri.UriPart;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a request into its parts: a method, spaces, a target and perhaps a protocol. Any other text has no parts. Each
 * part is a {@link Span} in the first places of an array.
 */
final class RequestLine {
    static final int METHOD = 0;
    static final int PROTOCOL = 1;
    static final int TARGET = 2;
    static final int PATH = 3;
    static final int QUERY = 4;
    static final int PARTS = 5;

    private RequestLine() {}

    /** Finds the method, the target and the protocol. It returns whether the text is a request. */
    static boolean cut(byte[] bytes, int from, int to, long[] parts) {
        int end = Bytes.trimEnd(bytes, from, to);
        int methodEnd = methodEnd(bytes, from, end);
        boolean oneSpace = methodEnd + 1 < end && bytes[methodEnd] == ' ' && bytes[methodEnd + 1] > ' ';
        int target = oneSpace ? methodEnd + 1 : Bytes.trimStart(bytes, methodEnd, end);
        if (methodEnd == from || target == methodEnd) {
            return false;
        }
        int last = Protocols.start(bytes, target, end);
        int protocol = last == target ? end : last;
        parts[METHOD] = Span.of(from, methodEnd);
        parts[PROTOCOL] = protocol < end ? Span.of(protocol, end) : Span.NONE;
        parts[TARGET] = Span.of(target, Bytes.trimEnd(bytes, target, protocol < end ? protocol - 1 : end));
        return true;
    }

    private static int methodEnd(byte[] bytes, int from, int to) {
        int at = Bytes.skip(bytes, from, to, 'A', 'Z');
        while (at > from && at < to && (bytes[at] == '-' || bytes[at] == '_')) {
            at = Bytes.skip(bytes, at + 1, to, 'A', 'Z');
        }
        return at;
    }

    /**
     * Finds the path and the query in the target. One that starts with a slash is a path, also where a second slash would
     * make it a host in a URI.
     */
    static void cutTarget(byte[] bytes, long[] parts) {
        int from = Span.start(parts[TARGET]);
        int to = Span.end(parts[TARGET]);
        if (from < to && bytes[from] == '/') {
            int pathEnd = Uri.pathEnd(bytes, from, to);
            parts[PATH] = Span.of(from, pathEnd);
            parts[QUERY] =
                    pathEnd == to ? Span.of(to, to) : spanOf(Uri.queryAfter(new Slice(bytes, from, to), pathEnd));
        } else {
            Uri uri = new Uri(new Slice(bytes, from, to));
            parts[PATH] = spanOf(uri.part(UriPart.PATH));
            parts[QUERY] = spanOf(uri.part(UriPart.QUERY));
        }
    }

    private static long spanOf(@Nullable Slice text) {
        return text == null ? Span.NONE : Span.of(text.start, text.end);
    }
}
