package io.github.flinkunpack.core.log.syntax;

import io.github.flinkunpack.core.log.value.Shape;
import io.github.flinkunpack.core.log.value.Variable;
import io.github.flinkunpack.core.text.KeyIndex;
import io.github.flinkunpack.core.text.Slice;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keys of one object or LTSV line, and where the value of each goes. */
final class Keys {
    /** Where one key's value goes. */
    static final class Entry {

        final int slot;
        final int slots;
        final Shape shape;

        final boolean isRequired;

        /** The syntax of a value that has more than one variable, or fixed text. */
        final @Nullable Positional parts;

        final @Nullable Keys nested;

        /** Gives the member's variables their slots, by adding them to the list. */
        private Entry(Member member, Escaping escaping, List<Variable> variables) {
            Variable only = member.value.onlyVariable();

            slot = variables.size();
            slots = member.value.variables().size();
            shape = only == null ? Shape.ANY : only.shape;

            isRequired = only != null && only.is(Variable.Trait.REQUIRED);
            parts = only == null && slots > 0 ? new Positional(member.value, escaping, slot) : null;
            variables.addAll(member.value.variables());
            nested = member.members.isEmpty() ? null : new Keys(member.members, escaping, variables);
        }
    }

    final int required;

    final KeyIndex index;

    /** By their places in the index. */
    final Entry[] entries;

    Keys(List<Member> members, Escaping escaping, List<Variable> variables) {
        entries = new Entry[members.size()];
        Map<Slice, Integer> places = new HashMap<>();
        for (int place = 0; place < entries.length; place++) {
            entries[place] = new Entry(members.get(place), escaping, variables);
            // Of a key that a pattern has twice, the last one counts, as it does in a line.
            places.put(Slice.of(members.get(place).key), place);
        }
        index = new KeyIndex(places);
        required =
                (int) Arrays.stream(entries).filter(entry -> entry.isRequired).count();
    }
}
