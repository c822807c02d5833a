package dev.triage.domain.health;

import dev.triage.domain.FailureKind;
import dev.triage.domain.RateLimits;
import dev.triage.domain.Reply;
import dev.triage.domain.Resolved;
import dev.triage.domain.cost.CallSize;
import dev.triage.domain.health.NextCallAction.ThrottleReason;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** How fast a run may call: within the window, the limits that the headers state, and any {@code retry-after}. */
final class CallPacer {
    private static final Duration DEFAULT_PAUSE = Duration.ofSeconds(1);

    /** A stray 5xx says nothing about our load. Only when this share of recent calls gets one do we back off. */
    private static final double OVERLOADED = 0.25;

    private static final double RECENT_CALLS = 16;

    private final ConcurrencyWindow window;
    private final RateLimiter limiter;
    private Instant pausedUntil = Instant.MIN;
    private Instant slowedAt = Instant.MIN;
    private double unavailableShare;

    CallPacer(ConcurrencyWindow window) {
        this.window = window;
        this.limiter = new RateLimiter(window.sharers());
    }

    int window() {
        return window.size();
    }

    NextCallAction advise(CallSize next, int slotsTaken, Instant now) {
        if (now.isBefore(pausedUntil)) {
            return new NextCallAction.Wait(ThrottleReason.RETRY_AFTER, pausedUntil);
        }
        return slotsTaken >= window.size()
                ? new NextCallAction.Wait(ThrottleReason.WINDOW, null)
                : limiter.advise(next, now);
    }

    Map<RateLimits.Resource, Double> charge(CallSize call, Instant now) {
        return limiter.charge(call, now);
    }

    void ended(InFlightCall call, Reply reply, Resolved resolved, int inFlight, Instant now) {
        limiter.learn(call, reply, inFlight, now);
        unavailableShare += ((resolved.is(FailureKind.UNAVAILABLE) ? 1 : 0) - unavailableShare) / RECENT_CALLS;
        // Calls that started before the last slow-down say nothing about whether it was enough.
        boolean startedSinceSlowDown = call.startedAt().isAfter(slowedAt);
        if (resolved instanceof Resolved.Ok) {
            window.grow();
        } else if (resolved.is(FailureKind.RATE_LIMITED)) {
            Duration pause = Objects.requireNonNullElse(reply.limits().retryAfter(), DEFAULT_PAUSE);
            pausedUntil = Collections.max(List.of(pausedUntil, now.plus(pause)));
            if (startedSinceSlowDown) {
                slowDown(call, reply, now);
            }
        } else if (startedSinceSlowDown
                && resolved.is(FailureKind.UNAVAILABLE)
                && unavailableShare > OVERLOADED
                && window.yieldsToOverload()) {
            window.shrink();
            slowedAt = now;
        }
    }

    /** Ends every wait, since a probe has shown that the service takes calls. */
    void resume(Instant now) {
        pausedUntil = Instant.MIN;
        limiter.refill(now);
    }

    private void slowDown(InFlightCall refused, Reply reply, Instant now) {
        slowedAt = now;
        if (reply.limits().limits().isEmpty()) {
            window.shrink();
        } else if (!refused.charged().isEmpty()) {
            limiter.giveWay(now);
        }
    }
}
