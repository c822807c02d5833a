package dev.triage.domain.publish;

import dev.triage.domain.LowerCaseEnum;

/** Where an issue stood when its ticket was last compared with it. */
public enum PublishState implements LowerCaseEnum {
    /** Nothing was written, and nothing is called for. */
    NONE,
    PUBLISHED,
    WAITING,
    FAILED
}
