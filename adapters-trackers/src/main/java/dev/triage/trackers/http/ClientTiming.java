package dev.triage.trackers.http;

import java.time.Duration;
import java.time.InstantSource;
import java.util.function.Consumer;

/**
 * How a client tells the time and waits.
 *
 * @param sleep may throw a {@link dev.triage.ports.out.TrackerException} to end the wait
 * @param patience the longest wait for a rate limit
 */
public record ClientTiming(InstantSource clock, Consumer<Duration> sleep, Duration patience) {}
