package dev.triage.domain.health;

import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.Resolved;
import dev.triage.domain.Task;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.cost.CallSize;
import dev.triage.domain.health.CallAdvice.ThrottleReason;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.ProbeVerdict;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Watches the outcomes, the spend and the time of one run, and advises on each call. For one thread. */
public final class RunHealth {
    private final Budget budget;
    private final CallPacer pace;
    private final OutageDetector outage;
    private final CallSize probeSize;
    private final ValidationStreak invalid = new ValidationStreak();
    private int inFlight;
    private boolean probing;
    private @Nullable RunHalt halt;
    private @Nullable RunHalt skipped;

    public RunHealth(Task task, Budget budget, ConcurrencyWindow window, Duration patience, Instant now) {
        this.budget = budget;
        this.pace = new CallPacer(window);
        this.outage = new OutageDetector(patience, now);
        this.probeSize = CallSize.of(task, Request.PROBE);
    }

    /**
     * Advises on the next call.
     *
     * @param next null if no report is ready
     * @param awaitingProbe attempts that cannot be judged without a probe; each keeps its slot until then
     */
    public CallAdvice advise(@Nullable CallSize next, int awaitingProbe, Instant now) {
        if (halt != null) {
            return new CallAdvice.Stop(halt);
        }
        if (!probing && (awaitingProbe > 0 || !now.isBefore(outage.nextProbeAt()))) {
            return budget.allows(probeSize) ? new CallAdvice.SendProbe() : outOfBudget(probeSize);
        }
        if (outage.pausesTheRun()) {
            return new CallAdvice.Wait(ThrottleReason.OUTAGE, null);
        }
        if (next == null) {
            return new CallAdvice.Wait(ThrottleReason.LAST_CALLS, null);
        }
        if (budget.allows(next)) {
            return pace.advise(next, inFlight + awaitingProbe, now);
        }
        if (!budget.couldEverAllow(next) && budget.allows(probeSize)) {
            skipped = new RunHalt(RunHalt.Cause.BUDGET, budget.shortfall(next));
            return new CallAdvice.Skip();
        }
        return outOfBudget(next);
    }

    public InFlightCall started(CallSize size, Instant now) {
        return takeOff(size, false, now);
    }

    public InFlightCall startedProbe(Instant now) {
        probing = true;
        return takeOff(probeSize, true, now);
    }

    public void ended(InFlightCall flight, Reply reply, Resolved resolved, Instant now) {
        inFlight--;
        budget.settle(flight.size(), reply.usage());
        pace.ended(flight, reply, resolved, inFlight, now);
        if (flight.probe()) {
            probing = false;
            RunHalt.by(ProbeVerdict.read(resolved)).ifPresent(this::halt);
            outage.probed(resolved, now).ifPresent(this::halt);
        } else {
            RunHalt.by(resolved).ifPresent(this::halt);
            outage.called(resolved, now);
        }
    }

    public void decided(AttemptOutcome outcome) {
        invalid.after(outcome).ifPresent(this::halt);
    }

    /** The first cause stands. */
    public void halt(RunHalt cause) {
        if (halt == null) {
            halt = cause;
        }
    }

    /** Why work is left undone, if any is. */
    public Optional<RunHalt> halted() {
        return Optional.ofNullable(halt != null ? halt : skipped);
    }

    public int window() {
        return pace.window();
    }

    private InFlightCall takeOff(CallSize size, boolean probe, Instant now) {
        inFlight++;
        budget.reserve(size);
        return new InFlightCall(size, now, probe, pace.charge(size, now));
    }

    /** Calls in flight mostly cost less than they reserved, so the budget is spent only once they are all in. */
    private CallAdvice outOfBudget(CallSize call) {
        if (inFlight > 0) {
            return new CallAdvice.Wait(ThrottleReason.BUDGET, null);
        }
        halt = new RunHalt(RunHalt.Cause.BUDGET, budget.shortfall(call));
        return new CallAdvice.Stop(halt);
    }
}
