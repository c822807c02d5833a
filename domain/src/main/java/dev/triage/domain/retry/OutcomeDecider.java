package dev.triage.domain.retry;

import dev.triage.domain.Resolved;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** Turns attempts into outcomes. An attempt that needs a probe waits for the next one, which answers for many. */
public final class OutcomeDecider {
    private record Undecided(DueReport report, Attempt attempt) {}

    private final RetryPolicy policy;
    private final DoubleSupplier jitter;
    private final Consumer<AttemptOutcome> outcomes;
    private final List<Undecided> awaitingProbe = new ArrayList<>();
    private final List<Undecided> beingProbed = new ArrayList<>();
    private @Nullable Resolved lastProbe;

    public OutcomeDecider(RetryPolicy policy, DoubleSupplier jitter, Consumer<AttemptOutcome> outcomes) {
        this.policy = policy;
        this.jitter = jitter;
        this.outcomes = outcomes;
    }

    public void add(DueReport report, Attempt attempt) {
        if (policy.needsProbe(report, attempt)) {
            awaitingProbe.add(new Undecided(report, attempt));
        } else {
            outcomes.accept(decide(report, attempt, null));
        }
    }

    /**
     * For an attempt that was sent with another task or model. A probe would not ask the same question, and a fault of
     * that set-up may be fixed by now, so it does not halt this run.
     */
    public void addFromEarlierSetUp(DueReport report, Attempt attempt) {
        AttemptOutcome outcome = decide(report, attempt, null);
        outcomes.accept(
                outcome.next() instanceof NextStep.Hold
                        ? new AttemptOutcome(report, outcome.attempt(), new NextStep.Later())
                        : outcome);
    }

    public int undecided() {
        return awaitingProbe.size() + beingProbed.size();
    }

    public void probeSent() {
        beingProbed.addAll(awaitingProbe);
        awaitingProbe.clear();
    }

    public void probeEnded(Resolved probe) {
        lastProbe = probe;
        decideAll(beingProbed, probe);
    }

    /** No further probe will be sent. An earlier one can still blame the set-up, but it cannot blame a report. */
    public void decideWithoutProbe() {
        decideAll(
                awaitingProbe, lastProbe == null || ProbeVerdict.read(lastProbe).served() ? null : lastProbe);
    }

    private void decideAll(List<Undecided> attempts, @Nullable Resolved probe) {
        attempts.forEach(it -> outcomes.accept(decide(it.report(), it.attempt(), probe)));
        attempts.clear();
    }

    private AttemptOutcome decide(DueReport report, Attempt attempt, @Nullable Resolved probe) {
        return policy.decide(report, attempt, probe, jitter.getAsDouble());
    }
}
