/** URIs, their paths and their query strings. Internal: it may change in any release. */
@NullMarked
package io.github.flinkunpack.core.uri;

import org.jspecify.annotations.NullMarked;
