/** The command behind {@code connectors-demo/run}: files through Kafka and Flink, in one JVM. */
@NullMarked
package io.github.flinkunpack.demo;

import org.jspecify.annotations.NullMarked;
