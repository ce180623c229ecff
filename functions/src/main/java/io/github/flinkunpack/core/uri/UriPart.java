package io.github.flinkunpack.core.uri;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;

/** The parts that {@code SPLITURI} gives. */
public enum UriPart {
    SCHEME,
    USERINFO,
    HOST,
    PORT,
    PATH,
    OPAQUE,
    QUERY,
    FRAGMENT;

    private static final UriPart[] ALL = values();

    private final String label = name().toLowerCase(Locale.ROOT);

    /** @throws IllegalArgumentException if no part has this name, in any letter case */
    public static UriPart named(String name) {
        for (UriPart part : ALL) {
            if (part.label.equalsIgnoreCase(name)) {
                return part;
            }
        }
        throw new IllegalArgumentException("'" + name + "' is unknown; write one of "
                + Arrays.stream(ALL).map(part -> part.label).collect(joining(", ")));
    }
}
