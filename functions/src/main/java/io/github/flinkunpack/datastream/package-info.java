/**
 * For DataStream jobs: {@link io.github.flinkunpack.datastream.AccessLogDeserializer}, {@link
 * io.github.flinkunpack.datastream.TransArray} and {@link io.github.flinkunpack.datastream.KvToTable}. None needs Kryo or
 * the Table planner.
 */
@NullMarked
package io.github.flinkunpack.datastream;

import org.jspecify.annotations.NullMarked;
