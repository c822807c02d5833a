package dev.triage.app.job.direct;

import static java.util.Objects.requireNonNull;

import dev.triage.app.job.ChunkedWork;
import dev.triage.app.job.DueReportIterator;
import dev.triage.app.job.TriageStep.Assignment;
import dev.triage.app.job.direct.Calls.Answer;
import dev.triage.domain.FailureKind;
import dev.triage.domain.RawResponse;
import dev.triage.domain.Reply;
import dev.triage.domain.Resolved;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.health.CallAdvice;
import dev.triage.domain.health.CallAdvice.ThrottleReason;
import dev.triage.domain.health.ConcurrencyWindow;
import dev.triage.domain.health.InFlightCall;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.health.RunHealth;
import dev.triage.domain.retry.Attempt;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.NextStep;
import dev.triage.domain.retry.RetryPolicy;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.StopSignal;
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
public final class SlidingWindow implements ChunkedWork<AttemptOutcome> {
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
    private final IdentityHashMap<Call, InFlightCall> flights = new IdentityHashMap<>();
    private final List<AttemptOutcome> finished = new ArrayList<>();
    private long bytesInFlight;
    private long done;
    private long unrecordedAtMost;
    private Instant handOverAt = Instant.MAX;
    private Instant abandonAt = Instant.MAX;

    public SlidingWindow(
            Assignment work,
            Calls calls,
            RetryPolicy policy,
            Budget budget,
            ConcurrencyWindow window,
            DoubleSupplier jitter) {
        this.work = work;
        this.calls = calls;
        this.budget = budget;
        this.health = new RunHealth(work.run().task(), budget, window, policy.patience(), calls.instant());
        this.queue = new CallQueue(work.run().task(), new DueReportIterator(work.ledger(), work.scope()));
        this.judge = new Judge(policy, jitter, this::finish);
        this.total = work.ledger().due().count(work.scope());
        expectUnrecorded(Math.min(total, 2L * window.ceiling()));
    }

    @Override
    public List<AttemptOutcome> read() {
        while (true) {
            heedStop();
            CallAdvice.Wait wait = queue.isEmpty() && flights.isEmpty() && judge.undecided() == 0 ? null : send();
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
            ThrottleReason throttle = wait == null ? ThrottleReason.LAST_CALLS : wait.throttle();
            work.listener().progress(new RunListener.Progress(done, total, budget.spent(), throttle, health.window()));
            calls.await(wakeAt(wait, now)).forEach(this::receive);
        }
    }

    /** A retry is queued only once its attempt is on disk. */
    @Override
    public void write(List<AttemptOutcome> chunk) {
        List<AttemptOutcome> last = new ArrayList<>();
        for (AttemptOutcome outcome : work.ledger().attempts().record(chunk)) {
            if (outcome.next() instanceof NextStep.Again again) {
                queue.addAgain(outcome, again.delay());
            } else {
                last.add(outcome);
            }
        }
        settle(last);
    }

    public Optional<RunHalt> halted() {
        return health.halted();
    }

    /** Starts all that may start. Returns what to wait for, or null if the run starts no more calls. */
    private CallAdvice.@Nullable Wait send() {
        while (true) {
            Instant now = calls.instant();
            Call next = queue.peek(now);
            CallAdvice advice = health.advise(next == null ? null : next.size(), judge.undecided(), now);
            if (advice instanceof CallAdvice.Wait wait) {
                return wait;
            } else if (advice instanceof CallAdvice.Stop) {
                judge.closeWithoutProbe();
                return null;
            } else if (advice instanceof CallAdvice.SendProbe) {
                judge.probeSent();
                start(Call.probe(work.run().task()), health.startedProbe(now));
            } else if (advice instanceof CallAdvice.Skip) {
                work.listener()
                        .note("Passed over "
                                + requireNonNull(requireNonNull(next).report()).key()
                                + ": one call for it could cost more than the whole budget.");
                queue.skip();
            } else if (flights.size() + judge.undecided() + finished.size() >= 2 * health.window()
                    || bytesInFlight > BYTES_IN_FLIGHT) {
                return new CallAdvice.Wait(ThrottleReason.WINDOW, null);
            } else {
                queue.remove();
                start(requireNonNull(next), health.started(next.size(), now));
            }
        }
    }

    private void start(Call call, InFlightCall flight) {
        flights.put(call, flight);
        bytesInFlight += call.size().bytes();
        calls.start(call);
    }

    private void receive(Answer answer) {
        InFlightCall flight = flights.remove(answer.call());
        if (flight == null) {
            return; // It was abandoned.
        }
        bytesInFlight -= flight.size().bytes();
        health.ended(flight, answer.reply(), answer.resolved(), calls.instant());
        BigDecimal cost = budget.costOf(answer.reply().usage());
        DueReport report = answer.call().report();
        if (report == null) {
            work.ledger().runs().recordProbe(work.run().id(), cost);
            judge.probeEnded(answer.resolved());
        } else {
            judge.hear(
                    report,
                    new Attempt(
                            work.run(), flight.startedAt(), answer.endedAt(), answer.reply(), answer.resolved(), cost));
        }
    }

    private void finish(AttemptOutcome outcome) {
        if (finished.isEmpty()) {
            handOverAt = calls.instant().plus(MOMENT);
        }
        health.decided(outcome);
        finished.add(outcome);
    }

    private List<AttemptOutcome> handOver() {
        List<AttemptOutcome> chunk = List.copyOf(finished);
        finished.clear();
        handOverAt = Instant.MAX;
        return chunk;
    }

    private void settle(List<AttemptOutcome> outcomes) {
        done += outcomes.size();
        work.listener().settled(outcomes.stream().map(AttemptOutcome::status).toList());
    }

    private void expectUnrecorded(long calls) {
        if (calls != unrecordedAtMost) {
            work.ledger().runs().expectCalls(work.run().id(), calls - unrecordedAtMost);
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
            Reply none = Reply.of(new RawResponse.NoResponse(RawResponse.NoResponse.Reason.INTERRUPTED, why), null);
            Resolved interrupted = new Resolved.Failure(FailureKind.INTERRUPTED, why, List.of(why));
            List.copyOf(flights.keySet()).forEach(call -> receive(new Answer(call, none, interrupted, now)));
        }
    }

    /** At least every moment, to look at the stop signal and the patience. */
    private Instant wakeAt(CallAdvice.@Nullable Wait wait, Instant now) {
        return Stream.of(now.plus(MOMENT), handOverAt, queue.nextReadyAt(), wait == null ? null : wait.until())
                .filter(time -> time != null && time.isAfter(now))
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }
}
