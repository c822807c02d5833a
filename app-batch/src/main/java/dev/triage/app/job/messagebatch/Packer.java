package dev.triage.app.job.messagebatch;

import dev.triage.app.job.DueReportIterator;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.cost.CallSize;
import dev.triage.domain.retry.DueReport;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Packs the due reports into batches, for as long as the budget covers the most that they can cost. */
final class Packer {
    private final Shift shift;
    private final Budget budget;
    private final DueReportIterator due;
    private @Nullable DueReport leftOver;
    private @Nullable String shortfall;
    private boolean spent;

    Packer(Shift shift) {
        this.shift = shift;
        this.budget = shift.budget(shift.terms.batchPrice());
        this.due = new DueReportIterator(shift.work.ledger(), shift.work.scope());
    }

    /** Empty when there is no more to send. */
    Optional<Draft> next(long mostBytes) {
        Draft draft = new Draft(shift, mostBytes);
        while (!spent && (leftOver != null || due.hasNext())) {
            DueReport report = leftOver != null ? leftOver : due.next();
            leftOver = null;
            if (shift.agenda.doneWith(report)) {
                continue;
            }
            CallSize size = CallSize.of(shift.work.run().task(), report.request());
            if (!budget.allows(size)) {
                shortfall = budget.shortfall(size);
                spent = budget.couldEverAllow(size);
            } else if (draft.add(report, size)) {
                budget.reserve(size);
            } else {
                leftOver = report;
                break;
            }
        }
        return draft.items.isEmpty() ? Optional.empty() : Optional.of(draft);
    }

    /** Why the budget held reports back, if it did. */
    Optional<String> shortfall() {
        return Optional.ofNullable(shortfall);
    }
}
