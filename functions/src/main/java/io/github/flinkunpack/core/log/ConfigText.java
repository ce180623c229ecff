package io.github.flinkunpack.core.log;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A log format as it stands in a server's configuration: bare, in quoted pieces, or the whole directive. */
final class ConfigText {
    private static final Pattern DIRECTIVE = Pattern.compile(
            "(?:log_format\\s+(?!escape=)[\\w.-]+\\s+|LogFormat\\s+)?(?:escape=(default|json|none)\\s+)?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern PIECE = Pattern.compile("\\s*+(?:#.*+\\s*+)*+(['\"])((?:\\\\.|(?!\\1)[^\\\\])*+)\\1");
    /** nginx's semicolon, or Apache's nickname. */
    private static final Pattern ENDING = Pattern.compile("\\s*+(?:;|(?<=\\s)[\\w.-]++)?\\s*+(?:#.*)?");

    private static final Pattern ESCAPE = Pattern.compile("\\\\([\"'\\\\tnr])");

    /** The format itself. */
    final String format;
    /** False for nginx's {@code escape=none}, where quotes and backslashes are written as they came. */
    final boolean escapesValues;

    ConfigText(String text) {
        // Apache continues a line that ends in a backslash.
        String whole = text.replaceAll("\\\\\\r?\\n", "").strip();
        Matcher directive = DIRECTIVE.matcher(whole);
        int start = directive.lookingAt() ? directive.end() : 0;
        escapesValues = !"none".equalsIgnoreCase(directive.group(1));
        String body = whole.substring(start);
        List<String> pieces = pieces(body);
        boolean quoted = !pieces.isEmpty() && (start > 0 || body.startsWith("'") || looksQuoted(pieces));
        format = unescape(quoted ? String.join("", pieces) : body);
    }

    /** The quoted pieces, or none if the text is more than a row of them. */
    private static List<String> pieces(String text) {
        List<String> pieces = new ArrayList<>();
        Matcher piece = PIECE.matcher(text);
        int at = 0;
        while (piece.region(at, text.length()).lookingAt()) {
            pieces.add(piece.group(2));
            at = piece.end();
        }
        return ENDING.matcher(text.substring(at)).matches() ? pieces : List.of();
    }

    /** Tells the configuration's double quotes from those of a bare format, such as {@code "%r" "%u"}. */
    private static boolean looksQuoted(List<String> pieces) {
        if (pieces.size() == 1) {
            return pieces.get(0).chars().filter(c -> c == '$' || c == '%').count() > 1;
        }
        return pieces.stream().anyMatch(piece -> piece.contains("\\\"") || !piece.equals(piece.strip()));
    }

    private static String unescape(String text) {
        return ESCAPE.matcher(text).replaceAll(escape -> {
            int control = "tnr".indexOf(escape.group(1));
            return control < 0 ? Matcher.quoteReplacement(escape.group(1)) : "\t\n\r".substring(control, control + 1);
        });
    }
}
