package dev.triage.domain.intake;

import dev.triage.domain.LowerCaseEnum;

/** A kind of report that a run can leave out. */
public enum SkipReason implements LowerCaseEnum {
    CLOSED,
    CONFIDENTIAL;

    public boolean appliesTo(TrackerFacts facts) {
        return this == CLOSED ? facts.isClosed() : facts.isConfidential();
    }
}
