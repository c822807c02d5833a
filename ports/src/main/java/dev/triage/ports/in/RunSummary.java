package dev.triage.ports.in;

import dev.triage.domain.health.RunHalt;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.ports.audit.RunTotals;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a run went.
 *
 * @param problems files or records that could not be read
 * @param single what became of the input, if it was a single report that could be read
 * @param published null if the run had no part in publishing
 * @param halt why work was left undone, if any was
 */
public record RunSummary(
        long runId,
        RunTotals totals,
        long problems,
        @Nullable SingleReport single,
        @Nullable RunHalt halt,
        List<OpenMessageBatch> openMessageBatches,
        @Nullable PublishSummary published) {
    /**
     * The report of a run that was given just one.
     *
     * @param status null if it had been forgotten
     * @param knownAlready whether it needed no call
     */
    public record SingleReport(@Nullable ReportStatus status, boolean knownAlready) {}
}
