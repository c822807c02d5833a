package dev.triage.domain.retry;

import dev.triage.domain.FailureKind;
import dev.triage.domain.Resolved;

/** An attempt with its consequence: what the ledger stores, in one transaction. */
public record AttemptOutcome(DueReport report, Attempt attempt, NextStep next) {

    public ReportStatus status() {
        if (!(attempt.resolved() instanceof Resolved.Failure failure)) {
            return ReportStatus.resolved(report.key(), ((Resolved.Ok) attempt.resolved()).value());
        }
        return next instanceof NextStep.GiveUp giveUp
                ? new ReportStatus(
                        report.key(),
                        ReportState.FAILED,
                        new Resolved.Failure(failure.kind(), giveUp.reason(), failure.errors()))
                : new ReportStatus(report.key(), ReportState.RETRYABLE, failure);
    }

    /** Whether this run has already counted the report, as retryable. */
    public boolean followsAttemptOfSameRun() {
        return report.history()
                        .count(miss ->
                                miss.runId() == attempt.runId() && miss.kind().verdict() != FailureKind.Verdict.HALT)
                > 0;
    }
}
