package io.github.flinkunpack.core.log;

/** What a variable's value looks like. It decides where a field without quotes ends. */
enum Shape {
    /** No spaces, but for the gaps of a list. */
    WORD,
    /** Not known: a word where a space follows it, else any text. */
    ANY,
    /** May hold spaces. */
    TEXT,
    USER,
    REQUEST,
    INTEGER,
    DECIMAL,
    TIME;

    boolean isNumber() {
        return this == INTEGER || this == DECIMAL;
    }

    boolean holdsSpaces() {
        return this == TEXT || this == USER || this == REQUEST;
    }
}
