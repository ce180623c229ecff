package io.github.flinkunpack.core.uri;

import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Literal;
import io.github.flinkunpack.core.text.Slice;

/** MaxCompute's {@code UDF_GET_URL_CHAR}: the hyphenated name of a {@code .htm} page. */
public final class PageName {
    private static final Literal EXTENSION = Literal.of(".htm");

    private PageName() {}

    /** The name's {@code n}th piece from the right; empty if there is none. */
    public static Slice pieceFromRight(Slice url, long n) {
        byte[] bytes = url.bytes;
        int to = url.start;
        while (to < url.end && !EXTENSION.isAt(bytes, to, url.end)) {
            int h = Bytes.indexAfter(bytes, to + 1, url.end, '.', 'h', 'h');
            to = h < url.end ? h - 1 : h;
        }
        if (to == url.end || n < 1) {
            return url.slice(to, to);
        }
        long piece = 1;
        int from = to;
        for (; from > url.start && bytes[from - 1] != '/'; from--) {
            if (bytes[from - 1] == '-') {
                if (piece == n) {
                    break;
                }
                piece++;
                to = from - 1;
            }
        }
        return url.slice(piece == n ? from : to, to);
    }
}
