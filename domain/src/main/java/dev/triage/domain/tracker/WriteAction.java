package dev.triage.domain.tracker;

import dev.triage.domain.LowerCaseEnum;
import org.jspecify.annotations.Nullable;

/** All that {@code triage} ever does to an issue. */
public enum WriteAction implements LowerCaseEnum {
    SET_PRIORITY(IssueField.PRIORITY),
    REMOVE_LABEL(IssueField.LABELS),
    ADD_LABEL(IssueField.LABELS),
    REMOVE_COMPONENT(IssueField.COMPONENTS),
    ADD_COMPONENT(IssueField.COMPONENTS),
    ADD_COMMENT(null),
    EDIT_COMMENT(null);

    private final @Nullable IssueField field;

    WriteAction(@Nullable IssueField field) {
        this.field = field;
    }

    /** Null for a comment. */
    public @Nullable IssueField field() {
        return field;
    }

    public boolean removes() {
        return this == REMOVE_LABEL || this == REMOVE_COMPONENT;
    }
}
