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

    OutageDetector(Duration patience, Instant now) {
        this.probes = new OutageBackoff(patience, now);
    }

    boolean pausesTheRun() {
        return unanswered >= UNANSWERED_TO_PAUSE;
    }

    Instant nextProbeAt() {
        return pausesTheRun() ? probes.nextTryAt(0) : probes.deadline();
    }

    void called(Resolved resolved, Instant now) {
        if (resolved instanceof Resolved.Failure failure && failure.kind().unanswered()) {
            unanswered++;
            return;
        }
        unanswered = 0;
        probes.clearFailures();
        if (resolved.served()) {

            probes.restartPatience(now);
        }
    }

    Optional<RunHalt> probed(Resolved resolved, Instant now) {
        probes.failed(now);
        called(resolved, now);
        if (resolved instanceof Resolved.Failure failure && !now.isBefore(probes.deadline())) {
            long seconds = probes.waited(now).toSeconds();
            return Optional.of(new RunHalt(
                    RunHalt.Cause.OUTAGE, "no call was served for " + seconds + " s; the last: " + failure.reason()));
        }
        return Optional.empty();
    }
}
