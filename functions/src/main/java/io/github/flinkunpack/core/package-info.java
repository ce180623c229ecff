/** The logic, on bytes and without Flink. SQL, the format, DataStream jobs and the String API all call it. */
@NullMarked
package io.github.flinkunpack.core;

import org.jspecify.annotations.NullMarked;
