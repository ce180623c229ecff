package io.github.flinkunpack.core.uri;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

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

    private static final Map<String, UriPart> BY_LABEL = new LinkedHashMap<>();

    static {
        for (UriPart part : values()) {
            BY_LABEL.put(part.name().toLowerCase(Locale.ROOT), part);
        }
    }

    /** @throws IllegalArgumentException if no part has this name, in any letter case */
    public static UriPart named(String name) {
        UriPart part = BY_LABEL.get(name);
        part = part != null ? part : BY_LABEL.get(name.toLowerCase(Locale.ROOT));
        if (part != null) {
            return part;
        }
        throw new IllegalArgumentException(
                "'" + name + "' is unknown; write one of " + String.join(", ", BY_LABEL.keySet()));
    }
}
