/**
 * Sparse {@code key:value} text as numeric columns. {@link io.github.flinkunpack.core.kvtable.KeyMap} and {@link
 * io.github.flinkunpack.core.kvtable.KeyMapCsv} are public API; the rest is internal.
 */
@NullMarked
package io.github.flinkunpack.core.kvtable;

import org.jspecify.annotations.NullMarked;
