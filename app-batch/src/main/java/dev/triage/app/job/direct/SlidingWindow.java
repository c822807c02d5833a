package dev.triage.app.job.direct;

import static java.util.Objects.requireNonNull;

import dev.triage.app.job.ReportProgress;
import dev.triage.app.job.RunClock;
import dev.triage.app.job.TriageContext;
import dev.triage.app.job.TriageStepBody;
import dev.triage.app.job.direct.CallExecutor.CallResult;
import dev.triage.domain.FailureKind;
import dev.triage.domain.RawResponse;
import dev.triage.domain.Reply;
import dev.triage.domain.Resolved;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.health.ConcurrencyWindow;
import dev.triage.domain.health.InFlightCall;
import dev.triage.domain.health.NextCallAction;
import dev.triage.domain.health.NextCallAction.ThrottleReason;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.health.RunHealth;
import dev.triage.domain.retry.Attempt;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.OutcomeDecider;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps calls in flight for as long as {@link RunHealth} advises it. It stores outcomes as they finish: a full window
 * of them, or fewer after 200 ms. So a crash loses at most two windows of calls.
 */
public final class SlidingWindow implements TriageStepBody {
    private static final Duration TICK = Duration.ofMillis(200);

    /** Keeps a window of very long reports within a small heap. */
    private static final long BYTES_IN_FLIGHT = 8_000_000;

    private final TriageContext context;
    private final CallExecutor calls;
    private final Budget budget;
    private final boolean waitsOutOutages;
    private final RunHealth health;
    private final CallQueue queue;
    private final OutcomeDecider decider;
    private final RunClock clock;
    private final ReportProgress progress;
    private final Workload work;
    private final IdentityHashMap<PreparedCall, InFlightCall> inFlight = new IdentityHashMap<>();
    private final List<AttemptOutcome> finished = new ArrayList<>();
    private long bytesInFlight;
    private boolean askingForToolCalls;

    private long unrecordedAtMost;
    private Instant storeAt = Instant.MAX;
    private Instant abandonAt = Instant.MAX;

    /** Works on the reports that are due. */
    public SlidingWindow(
            TriageContext context,
            CallExecutor calls,
            RetryPolicy policy,
            Budget budget,
            ConcurrencyWindow window,
            RunClock clock) {
        this(context, Workload.due(context), calls, policy, budget, window, clock);
    }

    public SlidingWindow(
            TriageContext context,
            Workload work,
            CallExecutor calls,
            RetryPolicy policy,
            Budget budget,
            ConcurrencyWindow window,
            RunClock clock) {
        this.clock = clock;
        this.progress = new ReportProgress(context.listener());
        this.context = context;
        this.calls = calls;
        this.budget = budget;
        this.waitsOutOutages = policy.waitsOutOutages();
        this.health = new RunHealth(context.run().task(), budget, window, policy.patience(), clock.instant());
        this.queue = new CallQueue(context.run().task(), work.reports());
        this.decider = new OutcomeDecider(policy, clock::jitter, this::finish);
        this.work = work;
        expectUnrecorded(Math.min(work.count(), 2L * window.ceiling()));
    }

    @Override
    public boolean advance() {
        while (true) {
            checkStop();
            NextCallAction.Wait wait = allDone() ? null : send();
            Instant now = clock.instant();
            boolean idle = inFlight.isEmpty();
            if (!finished.isEmpty() && (idle || finished.size() >= health.window() || !now.isBefore(storeAt))) {
                storeFinished();
                return true;
            }
            if (wait == null && idle) {
                progress.settle(
                        queue.unfinished().stream().map(AttemptOutcome::status).toList());
                expectUnrecorded(0);
                return false;
            }
            ThrottleReason throttle = wait == null ? ThrottleReason.LAST_CALLS : wait.throttle();
            context.listener()
                    .progress(new RunListener.Progress(
                            progress.settled(), work.count(), budget.spent(), throttle, health.window()));
            calls.await(wakeAt(wait, now)).forEach(this::receive);
        }
    }

    @Override
    public ReportProgress progress() {
        return progress;
    }

    @Override
    public Optional<RunHalt> halted() {
        return health.halted();
    }

    private boolean allDone() {
        return queue.isEmpty()
                && inFlight.isEmpty()
                && decider.undecided() == 0
                && !(waitsOutOutages && health.inOutage());
    }

    /** Starts all that may start. Returns what to wait for, or null if the run starts no more calls. */
    private NextCallAction.@Nullable Wait send() {
        while (true) {
            Instant now = clock.instant();
            PreparedCall next = queue.peek(now);
            NextCallAction advice = health.advise(next == null ? null : next.size(), decider.undecided(), now);
            if (advice instanceof NextCallAction.Wait wait) {
                return wait;
            } else if (advice instanceof NextCallAction.Stop) {
                decider.decideWithoutProbe();
                return null;
            } else if (advice instanceof NextCallAction.SendProbe) {
                decider.probeSent();
                start(PreparedCall.probe(context.run().task()), health.startedProbe(now));
            } else if (advice instanceof NextCallAction.Skip) {
                context.listener()
                        .note("Passed over "
                                + requireNonNull(requireNonNull(next).report()).key()
                                + ": one call for it could cost more than the whole budget.");
                queue.skip();
            } else if (inFlight.size() + decider.undecided() + finished.size() >= 2 * health.window()
                    || bytesInFlight > BYTES_IN_FLIGHT) {
                return new NextCallAction.Wait(ThrottleReason.WINDOW, null);
            } else {
                queue.remove();
                progress.start(requireNonNull(requireNonNull(next).report()).reportId());
                start(next, health.started(next.size(), now));
            }
        }
    }

    private void start(PreparedCall call, InFlightCall started) {
        inFlight.put(call, started);
        bytesInFlight += call.size().bytes();
        calls.start(call);
    }

    private void receive(CallResult result) {
        InFlightCall started = inFlight.remove(result.call());
        if (started == null) {
            return; // It was abandoned.
        }
        bytesInFlight -= started.size().bytes();
        health.ended(started, result.reply(), result.resolved(), clock.instant());
        BigDecimal cost = budget.costOf(result.reply());
        DueReport report = result.call().report();
        if (report == null) {
            context.ledger().runs().recordProbe(context.run().id(), cost);
            if (result.reply().askedForToolCall() && !askingForToolCalls) {
                askingForToolCalls = true;
                decider.formatChanged(clock.instant());
                context.listener()
                        .note("The service refuses structured outputs, so each value is asked for as a tool call.");
            }
            decider.probeEnded(
                    result.resolved(), clock.instant(), context.ledger().runs()::recordOutage);
        } else {
            decider.add(
                    report,
                    new Attempt(
                            context.run(),
                            started.startedAt(),
                            result.endedAt(),
                            result.reply(),
                            result.resolved(),
                            cost));
        }
    }

    private void finish(AttemptOutcome outcome) {
        if (finished.isEmpty()) {
            storeAt = clock.instant().plus(TICK);
        }
        health.decided(outcome);
        finished.add(outcome);
    }

    /** A retry is queued only once its attempt is on disk. */
    private void storeFinished() {
        List<AttemptOutcome> stored = work.store().apply(List.copyOf(finished));
        finished.clear();
        storeAt = Instant.MAX;
        progress.resendOrSettle(stored, context.run().id(), clock.instant(), queue::addRetry);
    }

    private void expectUnrecorded(long calls) {
        if (calls != unrecordedAtMost) {
            context.ledger().runs().expectCalls(context.run().id(), calls - unrecordedAtMost);
            unrecordedAtMost = calls;
        }
    }

    private void checkStop() {
        Instant now = clock.instant();
        if (context.stop().raised() && abandonAt.equals(Instant.MAX)) {
            health.halt(StopSignal.HALT);
            abandonAt = now.plus(StopSignal.GRACE);
            context.listener().note("Stopping. Calls in flight have " + StopSignal.GRACE.toSeconds() + " s to finish.");
        }
        if (!now.isBefore(abandonAt)) {
            String why = "the run was stopped before the answer came";
            Reply none = Reply.of(new RawResponse.NoResponse(RawResponse.NoResponse.Reason.INTERRUPTED, why), null);
            Resolved interrupted = new Resolved.Failure(FailureKind.INTERRUPTED, why, List.of(why));
            List.copyOf(inFlight.keySet()).forEach(call -> receive(new CallResult(call, none, interrupted, now)));
        }
    }

    /** At least every tick, to check the stop signal and the patience. */
    private Instant wakeAt(NextCallAction.@Nullable Wait wait, Instant now) {
        return Stream.of(now.plus(TICK), storeAt, queue.nextReadyAt(), wait == null ? null : wait.until())
                .filter(time -> time != null && time.isAfter(now))
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }
}
