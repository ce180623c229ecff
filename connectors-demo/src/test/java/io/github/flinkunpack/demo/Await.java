package io.github.flinkunpack.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Waits for what another thread or process brings about. */
final class Await {
    private Await() {}

    static void until(Callable<Boolean> condition, Supplier<String> state) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(4);
        while (!condition.call()) {
            assertThat(deadline - System.nanoTime()).as(state).isPositive();
            Thread.sleep(20);
        }
    }
}
