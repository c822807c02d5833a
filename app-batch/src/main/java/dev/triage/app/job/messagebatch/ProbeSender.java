package dev.triage.app.job.messagebatch;

import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.Resolved;
import dev.triage.domain.Task;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.cost.CallSize;
import dev.triage.ports.Backend;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.Optional;

/** Sends the probe as a direct call, which is answered in seconds, at the full price. */
record ProbeSender(MessageBatchRun run, Backend direct) {
    /** Empty if the run may not send one. Halts the run if the answer calls for that. */
    Optional<Resolved> probe() {
        Task task = run.context.run().task();
        if (run.mode.cancels()) {
            return Optional.empty();
        }
        Budget budget = run.budget(run.prices);
        CallSize size = CallSize.of(task, Request.PROBE);
        if (!budget.allows(size)) {
            return Optional.empty();
        }
        Reply reply = direct.call(Request.PROBE).forMessageBatches();
        BigDecimal cost = budget.costOf(reply);
        run.context.ledger().runs().recordProbe(run.context.run().id(), cost);
        run.spending.pay(Objects.requireNonNullElse(cost, budget.mostFor(size)));
        run.spending.answered(reply);
        Resolved probe = run.classifier(task).classify(Request.PROBE, reply);
        run.halts.checkProbe(probe);
        return Optional.of(probe);
    }
}
