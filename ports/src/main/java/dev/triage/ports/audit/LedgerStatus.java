package dev.triage.ports.audit;

import dev.triage.domain.health.RunOutcome;
import dev.triage.domain.retry.ReportState;
import java.util.List;

/**
 * Where a ledger stands.
 *
 * @param location its absolute path, or its URL with no secret in it
 * @param runs the last run, and then any that it would hide: a lost one, or the one that an import followed
 * @param problems those of the last run that read and triaged, and of the imports around it
 */
public record LedgerStatus(
        String location,
        LedgerOverview overview,
        List<RunEntry> runs,
        InputProblems problems,
        List<MessageBatchEntry> messageBatches,
        Attention attention,
        RunCheck check) {

    public enum NextAction {
        WAIT_FOR_RUN,
        ADD_REPORTS,
        COLLECT_MESSAGE_BATCHES,
        TRIAGE_PENDING,
        RETRY,
        INSPECT_FAILURES,
        EXPORT
    }

    /** The one thing that does most good now. */
    public NextAction nextAction() {
        if (!runs.isEmpty() && runs.get(0).outcome() == RunOutcome.RUNNING) {
            return NextAction.WAIT_FOR_RUN;
        } else if (overview.reports() == 0) {
            return NextAction.ADD_REPORTS;
        } else if (!messageBatches.isEmpty()) {
            return NextAction.COLLECT_MESSAGE_BATCHES;
        } else if (overview.count(ReportState.PENDING) > 0) {
            return NextAction.TRIAGE_PENDING;
        } else if (overview.count(ReportState.RETRYABLE) > 0) {
            return NextAction.RETRY;
        }
        return overview.open(ReportState.FAILED) > 0 ? NextAction.INSPECT_FAILURES : NextAction.EXPORT;
    }
}
