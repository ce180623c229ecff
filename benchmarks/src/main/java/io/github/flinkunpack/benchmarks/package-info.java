/** The command behind {@code benchmarks/run}. {@code docs/performance.md} gives the method. */
@NullMarked
package io.github.flinkunpack.benchmarks;

import org.jspecify.annotations.NullMarked;
