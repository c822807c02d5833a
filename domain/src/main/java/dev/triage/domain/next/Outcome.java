package dev.triage.domain.next;

import dev.triage.domain.FailureKind;
import dev.triage.domain.Resolved;

/** An attempt with its consequence: what the ledger stores, in one transaction. */
public record Outcome(DueReport report, Attempt attempt, NextStep next) {

    public Standing standing() {
        if (!(attempt.resolved() instanceof Resolved.Failure failure)) {
            return Standing.resolved(report.key(), ((Resolved.Ok) attempt.resolved()).value());
        }
        return next instanceof NextStep.GiveUp giveUp
                ? new Standing(report.key(), State.FAILED, null, failure.kind(), giveUp.reason())
                : new Standing(report.key(), State.RETRYABLE, null, failure.kind(), failure.reason());
    }

    /** Whether this run has already counted the report, as retryable. */
    public boolean followsAttemptOfSameRun() {
        return report.history()
                        .count(miss ->
                                miss.runId() == attempt.runId() && miss.kind().verdict() != FailureKind.Verdict.HALT)
                > 0;
    }
}
