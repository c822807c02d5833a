package dev.triage.trackers.http;

import java.time.Duration;

/** What a tracker allows of writes: the least time between two, and the most in an hour. */
public record WriteLimits(Duration gap, int perHour) {
    public static WriteLimits apart(Duration gap) {
        return new WriteLimits(gap, Integer.MAX_VALUE);
    }
}
