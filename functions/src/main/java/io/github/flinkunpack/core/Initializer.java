package io.github.flinkunpack.core;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Tells NullAway that a method sets fields before any use of them, as Flink's {@code open} does. */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
public @interface Initializer {}
