package dev.triage.domain.health;

import dev.triage.domain.Resolved;
import dev.triage.domain.retry.Backoff;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Tells a service that is down from a few reports that always fail: only a probe that fails too can halt the run. */
final class OutageDetector {
    private static final int UNANSWERED_TO_PAUSE = 10;

    private final Duration patience;
    private Instant lastServed;
    private int unanswered;
    private int failedProbes;
    private Instant lastProbe;

    OutageDetector(Duration patience, Instant now) {
        this.patience = patience;
        this.lastServed = now;
        this.lastProbe = now;
    }

    boolean pausesTheRun() {
        return unanswered >= UNANSWERED_TO_PAUSE;
    }

    Instant nextProbeAt() {
        Instant deadline = lastServed.plus(patience);
        if (!pausesTheRun()) {
            return deadline;
        }
        Instant backedOff = failedProbes == 0 ? lastProbe : lastProbe.plus(Backoff.after(failedProbes, 0));
        return Collections.min(List.of(backedOff, deadline));
    }

    void called(Resolved resolved, Instant now) {
        if (resolved instanceof Resolved.Failure failure && failure.kind().unanswered()) {
            unanswered++;
            return;
        }
        unanswered = 0;
        failedProbes = 0;
        if (resolved.served()) {
            lastServed = now;
        }
    }

    Optional<RunHalt> probed(Resolved resolved, Instant now) {
        failedProbes++;
        lastProbe = now;
        called(resolved, now);
        if (resolved instanceof Resolved.Failure failure && !now.isBefore(lastServed.plus(patience))) {
            long seconds = Duration.between(lastServed, now).toSeconds();
            return Optional.of(new RunHalt(
                    RunHalt.Cause.OUTAGE, "no call was served for " + seconds + " s; the last: " + failure.reason()));
        }
        return Optional.empty();
    }
}
