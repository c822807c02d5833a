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
 * @param knownAlready the single report of the input, if it needed no call
 * @param forgotten whether the single report of the input was one that had been forgotten
 * @param halt why work was left undone, if any was
 */
public record RunSummary(
        long runId,
        RunTotals totals,
        long problems,
        @Nullable ReportStatus knownAlready,
        boolean forgotten,
        @Nullable RunHalt halt,
        List<OpenMessageBatch> openMessageBatches) {}
