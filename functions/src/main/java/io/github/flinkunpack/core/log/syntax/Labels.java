package io.github.flinkunpack.core.log.syntax;

import io.github.flinkunpack.core.log.value.Shape;
import io.github.flinkunpack.core.log.value.Span;
import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.PlainText;
import io.github.flinkunpack.core.text.Slice;
import java.util.List;

/** LTSV: values between tabs, each after its label and a colon. */
public final class Labels extends Keyed {
    public Labels(List<Member> members, Escaping escaping) {
        this(members, escaping, List.of());
    }

    private Labels(List<Member> members, Escaping escaping, List<String> further) {
        super(members, escaping, further);
    }

    @Override
    public Keyed withFurther(List<String> columns) {
        return new Labels(members, escaping, columns);
    }

    @Override
    public boolean mayFit(byte first, byte last) {
        return first != '{' && first != '[';
    }

    @Override
    public boolean cut(Cut line) {
        byte[] bytes = line.bytes;
        int to = line.end;
        begin(line);
        boolean found = false;
        for (int at = line.start; at < to; ) {
            int colon = PlainText.skip(bytes, at, to, ' ', ':');
            if (colon == at || colon == to || bytes[colon] != ':') {
                return line.fail("a label and a colon", at);
            }
            int plainEnd = PlainText.skipInQuotes(bytes, colon + 1, to);
            int end = plainEnd < to && bytes[plainEnd] == '\t' ? plainEnd : Bytes.indexOf(bytes, plainEnd, to, '\t');
            int lineEnd = Bytes.indexOfLineBreak(bytes, plainEnd, end);
            if (lineEnd < end) {
                return line.fail("the end of the line", lineEnd);
            }
            long span = Span.of(colon + 1, end) | (end == plainEnd ? 0 : Span.ENCODED);
            Slice label = new Slice(bytes, at, colon);
            int place = keys.index.placeOf(label);
            Keys.Entry entry = place < 0 ? null : keys.entries[place];
            if (entry != null && !store(line, entry, escaping.keep(entry.shape, bytes, span))) {
                return false;
            }
            if (hasFurther()) {
                storeFurther(line, label, escaping.keep(Shape.ANY, bytes, span));
            }
            found |= entry != null;
            at = end + 1;
        }
        return found || line.fail("the pattern's labels", line.start);
    }
}
