/** Key-value strings and logfmt. Internal: it may change in any release. */
@NullMarked
package io.github.flinkunpack.core.keyvalue;

import org.jspecify.annotations.NullMarked;
