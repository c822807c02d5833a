package dev.triage.app.job;

import dev.triage.domain.health.RunHalt;
import dev.triage.domain.health.RunOutcome;
import dev.triage.ports.LedgerException;
import dev.triage.ports.audit.RunTotals;
import dev.triage.ports.out.Ledger;
import org.jspecify.annotations.Nullable;

/** Closes a run's row in the ledger. */
public final class RunEnding {
    private RunEnding() {}

    public static RunTotals finish(Ledger ledger, long runId, @Nullable RunHalt halt) {
        return halt == null
                ? ledger.runs().finish(runId, RunOutcome.COMPLETED, null)
                : ledger.runs().finish(runId, outcomeOf(halt), halt.headline());
    }

    /** Returns the failure, to be thrown. If the ledger itself has failed, the run stays open, and the next one closes it. */
    public static RuntimeException lost(Ledger ledger, long runId, RuntimeException failure) {
        try {
            ledger.runs().finish(runId, RunOutcome.LOST, failure.getMessage());
        } catch (LedgerException e) {
            failure.addSuppressed(e);
        }
        return failure;
    }

    private static RunOutcome outcomeOf(RunHalt halt) {
        return switch (halt.cause()) {
            case SIGNAL -> RunOutcome.STOPPED;
            case LOST_WORKER -> RunOutcome.LOST;
            default -> RunOutcome.HALTED;
        };
    }
}
