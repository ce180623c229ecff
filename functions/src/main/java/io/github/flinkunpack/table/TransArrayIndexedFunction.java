package io.github.flinkunpack.table;

/** {@code TRANS_ARRAY} with the row's position, from 1, as a first column. */
public final class TransArrayIndexedFunction extends TransArrayFunction {
    private static final long serialVersionUID = 1L;

    @Override
    boolean hasPosition() {
        return true;
    }
}
