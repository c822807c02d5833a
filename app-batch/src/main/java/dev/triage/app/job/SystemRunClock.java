package dev.triage.app.job;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.locks.LockSupport;

/** Real time. */
public record SystemRunClock(InstantSource source) implements RunClock {
    /** For times that a later run compares with its own, and waits that may span a suspended machine. */
    public static RunClock wall() {
        return new SystemRunClock(InstantSource.system());
    }

    /** For pacing calls: a change of the system's clock does not move it. */
    public static RunClock monotonic() {
        Instant origin = Instant.now();
        long originNanos = System.nanoTime();
        return new SystemRunClock(() -> origin.plusNanos(System.nanoTime() - originNanos));
    }

    @Override
    public Instant instant() {
        return source.instant();
    }

    @Override
    public void sleep(Duration time) {
        LockSupport.parkNanos(time.toNanos());
    }

    @Override
    public double jitter() {
        return Math.random();
    }
}
