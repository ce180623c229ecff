/** Byte-level building blocks of every parser. Internal: it may change in any release. */
@NullMarked
package io.github.flinkunpack.core.text;

import org.jspecify.annotations.NullMarked;
