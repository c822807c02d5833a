package dev.triage.app.job.window;

import static java.util.Objects.requireNonNull;

import dev.triage.app.job.Chunks;
import dev.triage.app.job.DuePages;
import dev.triage.app.job.RunListener;
import dev.triage.app.job.StopSignal;
import dev.triage.app.job.Triager.Assignment;
import dev.triage.app.job.window.Calls.Answer;
import dev.triage.domain.Ending;
import dev.triage.domain.FailureKind;
import dev.triage.domain.Reply;
import dev.triage.domain.Resolved;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.health.Advice;
import dev.triage.domain.health.Advice.Brake;
import dev.triage.domain.health.Flight;
import dev.triage.domain.health.Halt;
import dev.triage.domain.health.RunHealth;
import dev.triage.domain.health.Window;
import dev.triage.domain.next.Attempt;
import dev.triage.domain.next.DueReport;
import dev.triage.domain.next.NextStep;
import dev.triage.domain.next.Outcome;
import dev.triage.domain.next.Policy;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps calls in flight for as long as {@link RunHealth} advises it, and hands over outcomes in the order that they finish:
 * a window's worth, or those that are a moment old. So a crash loses at most two windows of calls.
 */
public final class SlidingWindow implements Chunks<Outcome> {
    private static final Duration MOMENT = Duration.ofMillis(200);

    /** Keeps a window of very long reports within a small heap. */
    private static final long BYTES_IN_FLIGHT = 8_000_000;

    private final Assignment work;
    private final Calls calls;
    private final Budget budget;
    private final RunHealth health;
    private final CallQueue queue;
    private final Judge judge;
    private final long total;
    private final IdentityHashMap<Call, Flight> flights = new IdentityHashMap<>();
    private final List<Outcome> finished = new ArrayList<>();
    private long bytesInFlight;
    private long done;
    private long unrecordedAtMost;
    private Instant handOverAt = Instant.MAX;
    private Instant abandonAt = Instant.MAX;

    public SlidingWindow(
            Assignment work, Calls calls, Policy policy, Budget budget, Window window, DoubleSupplier jitter) {
        this.work = work;
        this.calls = calls;
        this.budget = budget;
        this.health = new RunHealth(work.run().task(), budget, window, policy.patience(), calls.instant());
        this.queue = new CallQueue(work.run().task(), new DuePages(work.ledger(), work.scope()));
        this.judge = new Judge(policy, jitter, this::finish);
        this.total = work.ledger().countDue(work.scope());
        expectUnrecorded(Math.min(total, 2L * window.ceiling()));
    }

    @Override
    public List<Outcome> read() {
        while (true) {
            heedStop();
            Advice.Wait wait = queue.isEmpty() && flights.isEmpty() && judge.undecided() == 0 ? null : send();
            Instant now = calls.instant();
            boolean idle = flights.isEmpty();
            if (!finished.isEmpty() && (idle || finished.size() >= health.window() || !now.isBefore(handOverAt))) {
                return handOver();
            }
            if (wait == null && idle) {
                settle(queue.unfinished());
                expectUnrecorded(0);
                return List.of();
            }
            Brake brake = wait == null ? Brake.LAST_CALLS : wait.brake();
            work.listener().progress(new RunListener.Progress(done, total, budget.spent(), brake, health.window()));
            calls.await(wakeAt(wait, now)).forEach(this::receive);
        }
    }

    /** A retry is queued only once its attempt is on disk. */
    @Override
    public void write(List<Outcome> chunk) {
        List<Outcome> last = new ArrayList<>();
        for (Outcome outcome : work.ledger().record(chunk)) {
            if (outcome.next() instanceof NextStep.Again again) {
                queue.addAgain(outcome, again.delay());
            } else {
                last.add(outcome);
            }
        }
        settle(last);
    }

    public Optional<Halt> halted() {
        return health.halted();
    }

    /** Starts all that may start. Returns what to wait for, or null if the run starts no more calls. */
    private Advice.@Nullable Wait send() {
        while (true) {
            Instant now = calls.instant();
            Call next = queue.peek(now);
            Advice advice = health.advise(next == null ? null : next.size(), judge.undecided(), now);
            if (advice instanceof Advice.Wait wait) {
                return wait;
            } else if (advice instanceof Advice.Stop) {
                judge.closeWithoutProbe();
                return null;
            } else if (advice instanceof Advice.SendProbe) {
                judge.probeSent();
                start(Call.probe(work.run().task()), health.startedProbe(now));
            } else if (advice instanceof Advice.Skip) {
                work.listener()
                        .note("Passed over "
                                + requireNonNull(requireNonNull(next).report()).key()
                                + ": one call for it could cost more than the whole budget.");
                queue.skip();
            } else if (flights.size() + judge.undecided() + finished.size() >= 2 * health.window()
                    || bytesInFlight > BYTES_IN_FLIGHT) {
                return new Advice.Wait(Brake.WINDOW, null);
            } else {
                queue.remove();
                start(requireNonNull(next), health.started(next.size(), now));
            }
        }
    }

    private void start(Call call, Flight flight) {
        flights.put(call, flight);
        bytesInFlight += call.size().bytes();
        calls.start(call);
    }

    private void receive(Answer answer) {
        Flight flight = flights.remove(answer.call());
        if (flight == null) {
            return; // It was abandoned.
        }
        bytesInFlight -= flight.size().bytes();
        health.ended(flight, answer.reply(), answer.resolved(), calls.instant());
        BigDecimal cost = budget.costOf(answer.reply().usage());
        DueReport report = answer.call().report();
        if (report == null) {
            work.ledger().recordProbe(work.run().id(), cost);
            judge.probeEnded(answer.resolved());
        } else {
            judge.hear(
                    report,
                    new Attempt(
                            work.run(), flight.startedAt(), answer.endedAt(), answer.reply(), answer.resolved(), cost));
        }
    }

    private void finish(Outcome outcome) {
        if (finished.isEmpty()) {
            handOverAt = calls.instant().plus(MOMENT);
        }
        health.decided(outcome);
        finished.add(outcome);
    }

    private List<Outcome> handOver() {
        List<Outcome> chunk = List.copyOf(finished);
        finished.clear();
        handOverAt = Instant.MAX;
        return chunk;
    }

    private void settle(List<Outcome> outcomes) {
        done += outcomes.size();
        work.listener().settled(outcomes.stream().map(Outcome::standing).toList());
    }

    private void expectUnrecorded(long calls) {
        if (calls != unrecordedAtMost) {
            work.ledger().expectCalls(work.run().id(), calls - unrecordedAtMost);
            unrecordedAtMost = calls;
        }
    }

    private void heedStop() {
        Instant now = calls.instant();
        if (work.stop().raised() && abandonAt.equals(Instant.MAX)) {
            health.halt(StopSignal.HALT);
            abandonAt = now.plus(StopSignal.GRACE);
            work.listener().note("Stopping. Calls in flight have " + StopSignal.GRACE.toSeconds() + " s to finish.");
        }
        if (!now.isBefore(abandonAt)) {
            String why = "the run was stopped before the answer came";
            Reply none = Reply.of(new Ending.Silence(Ending.Silence.Cause.INTERRUPTED, why), null);
            Resolved interrupted = new Resolved.Failure(FailureKind.INTERRUPTED, why, List.of(why));
            List.copyOf(flights.keySet()).forEach(call -> receive(new Answer(call, none, interrupted, now)));
        }
    }

    /** At least every moment, to look at the stop signal and the patience. */
    private Instant wakeAt(Advice.@Nullable Wait wait, Instant now) {
        return Stream.of(now.plus(MOMENT), handOverAt, queue.nextReadyAt(), wait == null ? null : wait.until())
                .filter(time -> time != null && time.isAfter(now))
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }
}
