package io.github.flinkunpack.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkunpack.Samples;
import io.github.flinkunpack.Seeded;
import io.github.flinkunpack.core.log.value.Times;
import io.github.flinkunpack.core.text.Slice;
import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.constraints.LongRange;

/** A count since 1970 gives the same instant in every unit and spelling. */
class EpochTimeProperties {
    @Seeded
    void theSizeTellsTheUnit(
            @ForAll @LongRange(min = 100_000_000_000L, max = 99_999_999_999_999L) long millis, @ForAll long seed) {
        BigDecimal exact = BigDecimal.valueOf(millis).add(BigDecimal.valueOf(new Random(seed).nextInt(1_000_000), 6));
        for (int places : new int[] {-3, 0, 3, 6}) {
            BigDecimal count = exact.movePointRight(places);
            for (String spelling : List.of(
                    count.toPlainString(),
                    "00" + count.toPlainString(),
                    count.movePointLeft(9).toPlainString() + "e+09")) {
                Slice text = Samples.embedded(spelling);
                assertThat(Times.ANY.millis(text.bytes, text.start, text.end, null))
                        .as(spelling)
                        .isEqualTo(millis);
            }
        }
    }
}
