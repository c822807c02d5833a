package dev.triage.app.job.messagebatch;

import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.Resolved;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.cost.CallSize;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.retry.ProbeVerdict;
import dev.triage.domain.retry.RunContext;
import dev.triage.ports.Backend;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.Optional;

/** Sends the probe as a direct call, which is answered in seconds, at the full price. */
record Prober(Shift shift, Backend direct) {
    /** Empty if the run may not send one. Halts the run if the answer calls for that. */
    Optional<Resolved> probe() {
        RunContext run = shift.work.run();
        Budget budget = shift.budget(shift.terms.price());
        if (shift.terms.mode().cancels() || !budget.allows(CallSize.of(run.task(), Request.PROBE))) {
            return Optional.empty();
        }
        Reply reply = direct.call(Request.PROBE);
        BigDecimal cost = budget.costOf(reply.usage());
        shift.work.ledger().runs().recordProbe(run.id(), cost);
        shift.purse.pay(Objects.requireNonNullElse(cost, BigDecimal.ZERO));
        Resolved probe = shift.classifier(run.task()).classify(Request.PROBE, reply);
        RunHalt.by(ProbeVerdict.read(probe)).ifPresent(shift::halt);
        return Optional.of(probe);
    }
}
