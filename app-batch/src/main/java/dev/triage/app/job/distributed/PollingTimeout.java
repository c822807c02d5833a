package dev.triage.app.job.distributed;

import dev.triage.app.job.RunClock;
import java.time.Duration;

/** A timeout that counts only its own pauses, so that an outage of the database does not use it up. */
final class PollingTimeout {
    static final Duration PAUSE = Duration.ofMillis(100);

    private final RunClock clock;
    private Duration left;

    PollingTimeout(Duration length, RunClock clock) {
        this.left = length;
        this.clock = clock;
    }

    /** Returns false if the time has run out. */
    boolean pause() {
        clock.sleep(PAUSE);
        left = left.minus(PAUSE);
        return !left.isNegative();
    }
}
