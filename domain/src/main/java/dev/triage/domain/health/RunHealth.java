package dev.triage.domain.health;

import dev.triage.domain.FailureKind;
import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.Resolved;
import dev.triage.domain.Task;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.cost.CallSize;
import dev.triage.domain.health.NextCallAction.ThrottleReason;
import dev.triage.domain.retry.AttemptOutcome;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Watches the outcomes, the spend and the time of one run, and advises on each call. For one thread. */
public final class RunHealth {
    private final Budget budget;
    private final CallPacer pacer;
    private final OutageDetector outage;
    private final CallSize probeSize;
    private final Duration patience;
    private final ValidationStreak invalid = new ValidationStreak();
    private int inFlight;
    private boolean probing;
    private boolean probingAfterWait;
    private final RunHalts halts = new RunHalts();

    public RunHealth(Task task, Budget budget, ConcurrencyWindow window, Duration patience, Instant now) {
        this.budget = budget;
        this.patience = patience;
        this.pacer = new CallPacer(window);
        this.outage = new OutageDetector(patience, now);
        this.probeSize = CallSize.of(task, Request.PROBE);
    }

    /**
     * Advises on the next call.
     *
     * @param next null if no report is ready
     * @param awaitingProbe attempts that cannot be judged without a probe; each keeps its slot until then
     */
    public NextCallAction advise(@Nullable CallSize next, int awaitingProbe, Instant now) {
        if (halts.endTheRun()) {
            return stop();
        }
        if (!probing && (awaitingProbe > 0 || !now.isBefore(outage.nextProbeAt()))) {
            return budget.allows(probeSize) ? new NextCallAction.SendProbe() : outOfBudget(probeSize);
        }
        if (outage.pausesTheRun()) {
            return new NextCallAction.Wait(ThrottleReason.OUTAGE, null);
        }
        if (next == null) {
            return new NextCallAction.Wait(ThrottleReason.LAST_CALLS, null);
        }
        if (budget.allows(next)) {
            return pacer.advise(next, inFlight + awaitingProbe, now);
        }
        if (!budget.couldEverAllow(next) && budget.allows(probeSize)) {
            halts.addShortfall(new RunHalt(RunHalt.Cause.BUDGET, budget.shortfall(next)));
            return new NextCallAction.Skip();
        }
        return outOfBudget(next);
    }

    public InFlightCall started(CallSize size, Instant now) {
        return start(size, false, now);
    }

    public InFlightCall startedProbe(Instant now) {
        probing = true;
        probingAfterWait = !now.isBefore(outage.nextProbeAt());
        return start(probeSize, true, now);
    }

    public void ended(InFlightCall call, Reply reply, Resolved resolved, Instant now) {
        inFlight--;
        budget.settle(call.size(), reply);
        Duration retryAfter = reply.limits().retryAfter();
        boolean toldToStayAway =
                resolved.is(FailureKind.RATE_LIMITED) && retryAfter != null && retryAfter.compareTo(patience) >= 0;
        if (!toldToStayAway) {
            pacer.ended(call, reply, resolved, inFlight, now);
        }
        if (call.probe()) {
            probing = false;
            halts.checkProbe(resolved);
            outage.probed(resolved, toldToStayAway, now).ifPresent(this::halt);
            if (probingAfterWait && resolved.served()) {
                pacer.resume(now);
            }
        } else if (toldToStayAway) {
            outage.suspect();
        } else {
            halts.checkResult(resolved);
            outage.called(resolved, now);
        }
    }

    /** Whether a probe has found the service down. The run then goes on probing, even with no report left to send. */
    public boolean inOutage() {
        return outage.confirmed();
    }

    public void decided(AttemptOutcome outcome) {
        invalid.after(outcome).ifPresent(this::halt);
    }

    public void halt(RunHalt cause) {
        halts.add(cause);
    }

    /** Why work is left undone, if any is. */
    public Optional<RunHalt> halted() {
        return halts.reported();
    }

    public int window() {
        return pacer.window();
    }

    private InFlightCall start(CallSize size, boolean probe, Instant now) {
        inFlight++;
        budget.reserve(size);
        return new InFlightCall(size, now, probe, pacer.charge(size, now));
    }

    /** Calls in flight mostly cost less than they reserved, so the budget is spent only once they are all in. */
    private NextCallAction outOfBudget(CallSize call) {
        if (inFlight > 0) {
            return new NextCallAction.Wait(ThrottleReason.BUDGET, null);
        }
        halts.add(new RunHalt(RunHalt.Cause.BUDGET, budget.shortfall(call)));
        return stop();
    }

    private NextCallAction stop() {
        return new NextCallAction.Stop(halts.reported().orElseThrow());
    }
}
