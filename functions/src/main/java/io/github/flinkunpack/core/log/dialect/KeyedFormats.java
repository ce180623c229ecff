package io.github.flinkunpack.core.log.dialect;

import static java.util.stream.Collectors.toList;

import io.github.flinkunpack.core.log.json.JsonObject;
import io.github.flinkunpack.core.log.syntax.Escaping;
import io.github.flinkunpack.core.log.syntax.JsonMembers;
import io.github.flinkunpack.core.log.syntax.Labels;
import io.github.flinkunpack.core.log.syntax.Member;
import io.github.flinkunpack.core.log.syntax.Syntax;
import io.github.flinkunpack.core.log.syntax.Template;
import io.github.flinkunpack.core.log.value.Variable;
import io.github.flinkunpack.core.text.Slice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds out whether a format is a JSON object or LTSV, and if so which key holds what. */
final class KeyedFormats {
    // A variable stands in the format's text as its number between two characters that Unicode leaves to private use.
    private static final char OPEN = '\uE000';
    private static final char CLOSE = '\uE001';

    private static final Pattern VARIABLE = Pattern.compile(OPEN + "(\\d{1,3})" + CLOSE);
    private static final Pattern ARRAY_OF_ONE = Pattern.compile("\\[\\s*\"(" + VARIABLE.pattern() + ")\"\\s*]");
    private static final Pattern LABELLED = Pattern.compile("([\\w.@-]+):(.*)");

    private final List<Variable> variables;

    /** How many variables have been found in a key's value. */
    private int placed;

    private KeyedFormats(List<Variable> variables) {
        this.variables = variables;
    }

    /** The syntax that reads by key, or null if the format must be read by position. */
    static @Nullable Syntax read(Template template, Escaping escaping, boolean strict) {
        StringBuilder text = new StringBuilder();
        int count = template.variables().size();
        for (int place = 0; place <= count; place++) {
            if (template.text(place).indexOf(OPEN) >= 0) {
                return null;
            }
            text.append(template.text(place)).append(place < count ? "" + OPEN + place + CLOSE : "");
        }
        KeyedFormats reader = new KeyedFormats(template.variables());
        boolean json = text.charAt(0) == '{';
        List<Member> members = json ? reader.object(Slice.of(text.toString())) : reader.labels(text.toString());
        if (reader.placed < count) {
            return null;
        }
        return json ? new JsonMembers(members, escaping, strict) : new Labels(members, escaping);
    }

    private List<Member> object(Slice text) {
        JsonObject json = new JsonObject(text.bytes, text.start, text.end, false);
        return json.expected() == null ? members(json, 0, json.size()) : List.of();
    }

    private List<Member> members(JsonObject json, int first, int end) {
        List<Member> members = new ArrayList<>();
        for (int member = first; member < end; member = json.next(member)) {
            String key = json.key(member).toString();
            String value = json.text(member).toString();
            Matcher array = ARRAY_OF_ONE.matcher(value);
            if (json.kind(member) == JsonObject.Kind.OBJECT) {
                members.add(Member.nesting(key, members(json, member + 1, json.next(member))));
            } else if (json.kind(member) == JsonObject.Kind.ARRAY && array.matches()) {
                members.add(Member.of(key, template(array.group(1))));
            } else if (value.indexOf(OPEN) >= 0) {
                members.add(Member.of(key, template(value)));
            }
        }
        return members;
    }

    private List<Member> labels(String text) {
        List<Matcher> items =
                Arrays.stream(text.split("\t")).map(LABELLED::matcher).collect(toList());
        if (items.size() < 2 || !items.stream().allMatch(Matcher::matches)) {
            return List.of();
        }
        return items.stream()
                .map(item -> Member.of(item.group(1), template(item.group(2))))
                .collect(toList());
    }

    private Template template(String value) {
        Template template = new Template();
        Matcher variable = VARIABLE.matcher(value);
        int at = 0;
        while (variable.find()) {
            template.addText(value.substring(at, variable.start()));
            template.add(variables.get(Integer.parseInt(variable.group(1))));
            placed++;
            at = variable.end();
        }
        template.addText(value.substring(at));
        return template;
    }
}
