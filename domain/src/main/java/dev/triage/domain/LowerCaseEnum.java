package dev.triage.domain;

import java.util.Locale;

/** An enum whose constants users meet in lower case: in the ledger, in output and in options. */
public interface LowerCaseEnum {
    String name();

    default String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    static <E extends Enum<E> & LowerCaseEnum> E parse(Class<E> type, String label) {
        return Enum.valueOf(type, label.toUpperCase(Locale.ROOT));
    }
}
