package dev.triage.app.job.direct;

import dev.triage.app.job.DueReportIterator;
import dev.triage.app.job.TriageContext;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.DueReport;
import dev.triage.ports.out.Ledger;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The reports that a {@link SlidingWindow} sends, and where their outcomes go.
 *
 * @param store puts outcomes on disk, and returns those that were not too late for their report
 */
public record Workload(Iterator<DueReport> reports, long count, UnaryOperator<List<AttemptOutcome>> store) {
    /** A run's work: the due reports, whose outcomes are attempts. */
    static Workload due(TriageContext context) {
        Ledger ledger = context.ledger();
        return new Workload(
                new DueReportIterator(ledger, context.scope()),
                ledger.due().count(context.scope()),
                ledger.attempts()::record);
    }
}
