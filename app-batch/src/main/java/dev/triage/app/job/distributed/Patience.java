package dev.triage.app.job.distributed;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** A wait that counts only its own pauses, so that an outage of the database does not use it up. */
final class Patience {
    private static final Duration PAUSE = Duration.ofMillis(100);

    private Duration left;

    Patience(Duration length) {
        this.left = length;
    }

    static void pause() {
        LockSupport.parkNanos(PAUSE.toNanos());
    }

    /** Pauses, and says whether any was left. */
    boolean lasts() {
        pause();
        left = left.minus(PAUSE);
        return !left.isNegative();
    }
}
