package dev.triage.domain.health;

import dev.triage.domain.Resolved;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Tells a service that is down from a few reports that always fail: only a probe that fails too can halt the run. */
final class OutageDetector {
    private static final int UNANSWERED_TO_PAUSE = 10;

    private final OutageBackoff probes;
    private int unanswered;
    private boolean confirmed;

    OutageDetector(Duration patience, Instant now) {
        this.probes = new OutageBackoff(patience, now);
    }

    boolean pausesTheRun() {
        return unanswered >= UNANSWERED_TO_PAUSE;
    }

    /** Whether the last probe found the service down, and no call has been answered since. */
    boolean confirmed() {
        return confirmed;
    }

    Instant nextProbeAt() {
        return pausesTheRun() ? probes.nextTryAt(0) : probes.deadline();
    }

    /** For a 429 that asks for a wait beyond the patience. Probes then find out whether it meant that. */
    void suspect() {
        unanswered = UNANSWERED_TO_PAUSE;
    }

    void called(Resolved resolved, Instant now) {
        if (resolved.unanswered()) {
            unanswered++;
            return;
        }
        unanswered = 0;
        confirmed = false;
        probes.clearFailures();
        if (resolved.served()) {

            probes.restartPatience(now);
        }
    }

    Optional<RunHalt> probed(Resolved resolved, boolean toldToStayAway, Instant now) {
        probes.failed(now);
        if (resolved.unanswered() || toldToStayAway) {
            suspect();
            confirmed = true;
        } else {
            called(resolved, now);
        }
        if (resolved instanceof Resolved.Failure failure && !now.isBefore(probes.deadline())) {
            long seconds = probes.waited(now).toSeconds();
            return Optional.of(new RunHalt(
                    RunHalt.Cause.OUTAGE, "no call was served for " + seconds + " s; the last: " + failure.reason()));
        }
        return Optional.empty();
    }
}
