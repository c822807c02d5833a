package dev.triage.domain.tracker;

import dev.triage.domain.LowerCaseEnum;

public enum TrackerKind implements LowerCaseEnum {
    GITHUB,
    GITLAB,
    JIRA,
    GITEA
}
