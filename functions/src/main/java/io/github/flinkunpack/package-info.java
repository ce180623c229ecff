/** Turns packed strings into columns and rows. {@code Unpack} has the functions as plain Java. */
@NullMarked
package io.github.flinkunpack;

import org.jspecify.annotations.NullMarked;
