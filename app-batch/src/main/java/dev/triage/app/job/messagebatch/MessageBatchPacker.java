package dev.triage.app.job.messagebatch;

import dev.triage.app.job.DueReportIterator;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.cost.CallSize;
import dev.triage.domain.retry.DueReport;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Packs the due reports into message batches, for as long as the budget covers the most that they can cost. */
final class MessageBatchPacker {
    private final MessageBatchRun run;
    private final Budget budget;
    private final DueReportIterator due;
    private @Nullable DueReport leftOver;
    private @Nullable String shortfall;
    private boolean spent;

    MessageBatchPacker(MessageBatchRun run) {
        this.run = run;
        this.budget = run.budget(run.prices.inBatch());
        this.due = new DueReportIterator(run.context.ledger(), run.context.scope());
    }

    /** Empty when there is no more to send. */
    Optional<MessageBatchDraft> next(long mostBytes) {
        MessageBatchDraft draft = new MessageBatchDraft(run, mostBytes);
        while (!spent && (leftOver != null || due.hasNext())) {
            DueReport report = leftOver != null ? leftOver : due.next();
            leftOver = null;
            if (run.schedule.doneWith(report)) {
                continue;
            }
            CallSize size = CallSize.of(run.context.run().task(), report.request());
            if (!budget.allows(size)) {
                shortfall = budget.shortfall(size);
                spent = budget.couldEverAllow(size);
            } else if (draft.add(report, budget.mostFor(size))) {
                budget.reserve(size);
            } else {
                leftOver = report;
                break;
            }
        }
        return draft.requests() == 0 ? Optional.empty() : Optional.of(draft);
    }

    /** Why the budget held reports back, if it did. */
    Optional<String> shortfall() {
        return Optional.ofNullable(shortfall);
    }
}
