package io.github.flinkunpack.core.log.value;

import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Slice;
import io.github.flinkunpack.core.text.SliceBuilder;
import io.github.flinkunpack.core.text.Utf8;

/** Makes logged bytes valid text: control bytes and bytes that are not UTF-8 become {@code \xHH}. */
public final class Printable {
    private Printable() {}

    public static Slice of(Slice value) {
        byte[] bytes = value.bytes;

        int at = Bytes.skip(bytes, value.start, value.end, ' ', '~');
        if (Utf8.isPrintable(bytes, at, value.end)) {
            return value;
        }
        SliceBuilder printable = new SliceBuilder(value.length() + 32);
        int copied = value.start;
        while (at < value.end) {
            int length = bytes[at] < 0 ? Utf8.characterLength(bytes, at, value.end) : 0;
            if (length == 0) {

                printable.append(bytes, copied, at).append('\\').append('x').appendHex(bytes[at]);
                copied = at + 1;
            }
            at += Math.max(length, 1);
            at = at < value.end && bytes[at] < 0 ? at : Bytes.skip(bytes, at, value.end, ' ', '~');
        }
        return printable.append(bytes, copied, value.end).build();
    }
}
