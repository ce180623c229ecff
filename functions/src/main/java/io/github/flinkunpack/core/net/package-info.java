/** IP addresses and domain names, without any look-up. Internal: it may change in any release. */
@NullMarked
package io.github.flinkunpack.core.net;

import org.jspecify.annotations.NullMarked;
