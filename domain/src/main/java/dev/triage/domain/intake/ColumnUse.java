package dev.triage.domain.intake;

import dev.triage.domain.LowerCaseEnum;

/** What a column is used for, where its values decided that and not its name. */
public enum ColumnUse implements LowerCaseEnum {
    KEY,
    TITLE,
    /** Part of the body, under its own header. */
    TEXT,
    /** Part of the details, under its own header. */
    DETAIL,
    LEFT_OUT
}
