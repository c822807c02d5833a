package dev.triage.domain.retry;

import java.time.Duration;

/** Waits that double from a second to half a minute. Jitter takes up to half off, so that retries do not come in a wave. */
public final class Backoff {
    private static final double FIRST_MILLIS = 1_000;
    private static final double LONGEST_MILLIS = 30_000;

    private Backoff() {}

    public static Duration after(long failures, double jitter) {
        double millis = Math.min(FIRST_MILLIS * Math.pow(2, (double) (failures - 1)), LONGEST_MILLIS);
        return Duration.ofMillis(Math.round(millis * (1 - jitter / 2)));
    }
}
