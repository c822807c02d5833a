package dev.triage.domain.retry;

import dev.triage.domain.FailureKind;
import dev.triage.domain.Resolved;
import dev.triage.domain.Ticket;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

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

    /**
     * When this run sends the report again, or empty if it is done with it. A failure from an earlier run's message
     * batch has already waited for the next run, so it is due at once.
     */
    public Optional<Instant> resendAt(long sentByRun, Instant now) {
        if (next instanceof NextStep.Again again) {
            return Optional.of(Collections.min(List.of(attempt.endedAt(), now)).plus(again.delay()));
        }
        return next instanceof NextStep.Later && sentByRun != attempt.runId()
                ? Optional.of(Instant.EPOCH)
                : Optional.empty();
    }

    /** With this ticket in place of the model's answer. A failure stays as it is. */
    public AttemptOutcome showing(Ticket ticket) {
        return attempt.resolved() instanceof Resolved.Ok
                ? new AttemptOutcome(report, attempt.resolvedAs(new Resolved.Ok(ticket)), next)
                : this;
    }

    /** Whether this run has already counted the report, as retryable. */
    public boolean followsAttemptOfSameRun() {
        return report.history()
                        .count(failed -> failed.runId() == attempt.runId()
                                && failed.kind().verdict() != FailureKind.Verdict.HALT)
                > 0;
    }
}
