package io.github.flinkunpack.core.log;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an nginx {@code log_format}. Any variable name is accepted, since a configuration defines its own. */
final class NginxFormat {
    private static final Pattern VARIABLE = Pattern.compile("\\$(?:(\\w+)|\\{(\\w+)})");

    private NginxFormat() {}

    static boolean recognizes(String format) {
        return VARIABLE.matcher(format).find();
    }

    static Layout read(String format) {
        Layout layout = new Layout();
        Matcher variable = VARIABLE.matcher(format);
        int at = 0;
        while (variable.find()) {
            layout.addText(format.substring(at, variable.start()));
            String name = variable.group(variable.group(1) != null ? 1 : 2).toLowerCase(Locale.ROOT);
            layout.add(
                    Variable.named(name.equals("query_string") ? "args" : name).spelt(name));
            at = variable.end();
        }
        layout.addText(format.substring(at));
        return layout;
    }
}
