package io.github.flinkunpack.core.log;

import java.util.ArrayList;
import java.util.List;

/** A format's variables, and the fixed text before, between and after them, as a format reader finds them. */
final class Layout {
    final List<Variable> variables = new ArrayList<>();
    /** One more than the variables. */
    final List<String> texts = new ArrayList<>(List.of(""));

    void addText(String text) {
        texts.set(variables.size(), lastText() + text);
    }

    /** Variables that touch can only be told apart where they spell a URL. */
    void add(Variable variable) {
        if (touches("is_args") && variable.is("args")) {
            removeLast();
            add(Variable.QUERY_WITH_MARK);
        } else if (touches("uri") && variable == Variable.QUERY_WITH_MARK) {
            removeLast();
            add(Variable.named("request_uri"));
        } else {
            variables.add(variable);
            texts.add("");
        }
    }

    /** Apache spreads one time over several directives: {@code %{%F %T}t.%{msec_frac}t %{%z}t}. */
    void addTimePart(String format) {
        Strftime time = new Strftime(format);
        TimeLayout previous = variables.isEmpty() ? null : last().time;
        if (previous instanceof Strftime && !time.isInstant()) {
            time = ((Strftime) previous).followedBy(lastText(), format);
            removeLast();
        }
        add(Variable.time("time_text", time, time.hasFraction()));
    }

    /** @throws IllegalArgumentException if no line could be cut by this layout */
    List<Field> toFields(boolean escaped) {
        texts.set(variables.size(), lastText().replaceFirst("[ \r\n]+$", ""));
        if (texts.stream().anyMatch(text -> text.contains("\n"))) {
            throw new IllegalArgumentException("spans several lines; write it on one, or in quoted pieces");
        }
        Field[] fields = new Field[variables.size()];
        Field next = null;
        for (int i = fields.length - 1; i >= 0; i--) {
            Variable variable = variables.get(i);
            String after = texts.get(i + 1);
            if (after.isEmpty() && next != null && !canTouch(variable, next.variable)) {
                throw new IllegalArgumentException("has nothing between " + variable.name + " and " + next.variable.name
                        + ", so they cannot be told apart; write them as one variable");
            }
            next = fields[i] = new Field(variable, texts.get(i), after, next, escaped);
        }
        return List.of(fields);
    }

    private static boolean canTouch(Variable first, Variable second) {
        return first.shape == Shape.TIME || second.is("uri") || second.is("request_uri");
    }

    private boolean touches(String name) {
        return !variables.isEmpty() && lastText().isEmpty() && last().is(name);
    }

    private Variable last() {
        return variables.get(variables.size() - 1);
    }

    private String lastText() {
        return texts.get(variables.size());
    }

    private void removeLast() {
        texts.remove(variables.size());
        variables.remove(variables.size() - 1);
    }
}
