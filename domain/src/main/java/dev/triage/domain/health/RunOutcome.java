package dev.triage.domain.health;

import dev.triage.domain.LowerCaseEnum;

/** How a run ended, if it has. */
public enum RunOutcome implements LowerCaseEnum {
    RUNNING,
    /** It reached the end of its work, whatever became of the reports. */
    COMPLETED,
    HALTED,
    STOPPED,
    /** Its process died or failed, perhaps with calls unrecorded. */
    LOST
}
