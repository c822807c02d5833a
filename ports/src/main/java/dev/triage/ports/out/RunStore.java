package dev.triage.ports.out;

import dev.triage.domain.health.RunOutcome;
import dev.triage.domain.retry.Outage;
import dev.triage.ports.audit.RunTotals;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The ledger's record of runs. */
public interface RunStore {
    /**
     * Opens a run, and closes as lost any that was left open. Only the holder of the ledger's lock may call it.
     *
     * @return the run's id, which is above every earlier one
     */
    long start(String command, @Nullable String note);

    default long start(String command) {
        return start(command, null);
    }

    /**
     * Adds to the calls that could be unrecorded at any moment, which are all that a crash can lose. Whoever has stored all
     * of its calls takes its number off again.
     */
    void expectCalls(long runId, long unrecordedAtMost);

    /** Counts a probe, and its cost if that is known, on the run. */
    void recordProbe(long runId, @Nullable BigDecimal cost);

    /** From now on, the calls that it explains count toward no limit. */
    void recordOutage(Outage outage);

    void markAsSample(long runId);

    /** Whether the ledger has had a run that was not limited to a sample. Retries and imports do not count. */
    boolean anyWithoutSample();

    /** What the run has spent on the scope's range. A call of unknown cost, or an unrecorded one, counts as the run's dearest. */
    BigDecimal spentOn(long runId, DueScope scope, long unrecordedCalls);

    Tally tally(long runId);

    RunTotals finish(long runId, RunOutcome outcome, @Nullable String message);

    /** How far a run is, by what all its processes have stored. Calls are attempts and probes. */
    record Tally(long reports, long calls, BigDecimal knownCost) {}
}
