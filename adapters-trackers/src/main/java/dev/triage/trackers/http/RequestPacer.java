package dev.triage.trackers.http;

import dev.triage.domain.FailureKind;
import dev.triage.ports.out.TrackerException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;

/** Holds requests back, for the tracker's limits on writes and for as long as it has asked. */
final class RequestPacer {
    private static final Duration HOUR = Duration.ofHours(1);

    private final String host;
    private final WriteLimits limits;
    private final ClientTiming timing;
    private final Deque<Instant> writes = new ArrayDeque<>();
    private Instant pausedUntil = Instant.EPOCH;

    RequestPacer(String host, WriteLimits limits, ClientTiming timing) {
        this.host = host;
        this.limits = limits;
        this.timing = timing;
    }

    void pause(Duration time) {
        pausedUntil = now().plus(time);
    }

    void beforeRead() {
        if (Duration.between(now(), pausedUntil).compareTo(timing.patience()) > 0) {
            throw limited();
        }
        sleepUntil(pausedUntil);
    }

    /** A write never waits long: what it was decided on would be out of date. The next read does the waiting. */
    void beforeWrite() {
        writes.removeIf(time -> !time.plus(HOUR).isAfter(now()));
        if (writes.size() >= limits.perHour()) {
            pausedUntil = writes.getFirst().plus(HOUR);
        }
        if (pausedUntil.isAfter(now())) {
            throw limited();
        }
        if (!writes.isEmpty()) {
            sleepUntil(writes.getLast().plus(limits.gap()));
        }
    }

    void afterWrite() {
        writes.addLast(now());
    }

    private TrackerException limited() {
        long minutes = Duration.between(now(), pausedUntil).toMinutes() + 1;
        return new TrackerException(
                FailureKind.RATE_LIMITED, 0, "The rate limit of " + host + " is used up for " + minutes + " min.");
    }

    private void sleepUntil(Instant time) {
        Duration left = Duration.between(now(), time);
        if (left.compareTo(Duration.ZERO) > 0) {
            timing.sleep().accept(left);
        }
    }

    private Instant now() {
        return timing.clock().instant();
    }
}
