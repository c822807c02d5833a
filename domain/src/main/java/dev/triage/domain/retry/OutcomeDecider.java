package dev.triage.domain.retry;

import dev.triage.domain.FailureKind;
import dev.triage.domain.Resolved;
import java.time.Duration;
import java.time.Instant;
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
    private final List<Outage> outages = new ArrayList<>();
    private @Nullable Resolved lastProbe;
    private Instant formatChangedAt = Instant.MIN;

    /** The earliest call without an answer since the last one that was served. */
    private @Nullable Attempt firstUnanswered;

    public OutcomeDecider(RetryPolicy policy, DoubleSupplier jitter, Consumer<AttemptOutcome> outcomes) {
        this.policy = policy;
        this.jitter = jitter;
        this.outcomes = outcomes;
    }

    public void add(DueReport report, Attempt attempt) {
        if (attempt.resolved().served()) {
            firstUnanswered = null;
        }
        noteUnanswered(attempt);
        if (!usedRefusedFormat(attempt) && policy.needsProbe(report.knowing(outages), attempt)) {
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

    /** A probe had to ask for its value in another way. Rejected requests that were sent before are then sent again. */
    public void formatChanged(Instant now) {
        formatChangedAt = now;
    }

    public int undecided() {
        return awaitingProbe.size() + beingProbed.size();
    }

    public void probeSent() {
        beingProbed.addAll(awaitingProbe);
        awaitingProbe.clear();
    }

    /** A probe with no answer shows an outage, which goes to the ledger before the outcomes that it explains. */
    public void probeEnded(Resolved probe, Instant now, Consumer<Outage> ledger) {
        lastProbe = probe;
        beingProbed.forEach(it -> noteUnanswered(it.attempt()));
        if (probe.unanswered() && firstUnanswered != null) {
            Outage outage = new Outage(firstUnanswered.runId(), firstUnanswered.startedAt(), now);
            outages.add(outage);
            ledger.accept(outage);
        } else if (probe.served()) {
            firstUnanswered = null;
        }
        decideAll(beingProbed, probe);
    }

    /** No further probe will be sent. An earlier one can still blame the set-up, but it cannot blame a report. */
    public void decideWithoutProbe() {
        decideAll(
                awaitingProbe, lastProbe == null || ProbeVerdict.read(lastProbe).served() ? null : lastProbe);
    }

    private void noteUnanswered(Attempt attempt) {
        if (attempt.resolved().unanswered()
                && (firstUnanswered == null || attempt.startedAt().isBefore(firstUnanswered.startedAt()))) {
            firstUnanswered = attempt;
        }
    }

    private void decideAll(List<Undecided> attempts, @Nullable Resolved probe) {
        attempts.forEach(it -> outcomes.accept(decide(it.report(), it.attempt(), probe)));
        attempts.clear();
    }

    private AttemptOutcome decide(DueReport report, Attempt attempt, @Nullable Resolved probe) {
        if (usedRefusedFormat(attempt) && attempt.resolved() instanceof Resolved.Failure rejection) {
            Resolved free = new Resolved.Failure(
                    FailureKind.INTERRUPTED,
                    "structured outputs are refused: " + rejection.reason(),
                    rejection.errors());
            return new AttemptOutcome(report, attempt.resolvedAs(free), new NextStep.Again(Duration.ZERO));
        }
        return policy.decide(report.knowing(outages), attempt, probe, jitter.getAsDouble());
    }

    private boolean usedRefusedFormat(Attempt attempt) {
        return attempt.resolved().is(FailureKind.REJECTED)
                && attempt.startedAt().isBefore(formatChangedAt);
    }
}
