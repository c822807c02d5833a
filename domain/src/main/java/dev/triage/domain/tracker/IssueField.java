package dev.triage.domain.tracker;

import dev.triage.domain.LowerCaseEnum;

/** The parts of an issue that take a ticket's values. Only Jira has the last two. */
public enum IssueField implements LowerCaseEnum {
    LABELS,
    PRIORITY,
    COMPONENTS
}
