/** What the table and DataStream adapters share on Flink's runtime. Internal: it may change in any release. */
@NullMarked
package io.github.flinkunpack.runtime;

import org.jspecify.annotations.NullMarked;
