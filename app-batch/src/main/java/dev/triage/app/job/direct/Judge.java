package dev.triage.app.job.direct;

import dev.triage.domain.Resolved;
import dev.triage.domain.retry.Attempt;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.ProbeVerdict;
import dev.triage.domain.retry.RetryPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** Turns attempts into outcomes. One that needs the probe waits for the next probe to be sent, which answers for many. */
final class Judge {
    private record Case(DueReport report, Attempt attempt) {}

    private final RetryPolicy policy;
    private final DoubleSupplier jitter;
    private final Consumer<AttemptOutcome> verdicts;
    private final List<Case> awaitingProbe = new ArrayList<>();
    private final List<Case> beingProbed = new ArrayList<>();
    private @Nullable Resolved lastProbe;

    Judge(RetryPolicy policy, DoubleSupplier jitter, Consumer<AttemptOutcome> verdicts) {
        this.policy = policy;
        this.jitter = jitter;
        this.verdicts = verdicts;
    }

    void hear(DueReport report, Attempt attempt) {
        if (policy.needsProbe(report, attempt)) {
            awaitingProbe.add(new Case(report, attempt));
        } else {
            verdicts.accept(policy.decide(report, attempt, null, jitter.getAsDouble()));
        }
    }

    int undecided() {
        return awaitingProbe.size() + beingProbed.size();
    }

    void probeSent() {
        beingProbed.addAll(awaitingProbe);
        awaitingProbe.clear();
    }

    void probeEnded(Resolved probe) {
        lastProbe = probe;
        decide(beingProbed, probe);
    }

    /** No further probe will be sent. An earlier one can still blame the set-up, but it cannot blame a report. */
    void closeWithoutProbe() {
        decide(awaitingProbe, lastProbe == null || ProbeVerdict.read(lastProbe).served() ? null : lastProbe);
    }

    private void decide(List<Case> cases, @Nullable Resolved probe) {
        cases.forEach(
                open -> verdicts.accept(policy.decide(open.report(), open.attempt(), probe, jitter.getAsDouble())));
        cases.clear();
    }
}
