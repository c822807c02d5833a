package dev.triage.standin;

import com.sun.net.httpserver.Headers;

/** A limit on requests a minute, enforced by the second as the API may do. */
final class RequestRateLimit {
    private final int perMinute;
    private final double capacity;
    private double level;
    private long filledAt = System.nanoTime();

    RequestRateLimit(int perMinute) {
        this.perMinute = perMinute;
        this.capacity = Math.max(1, perMinute / 60.0);
        this.level = capacity;
    }

    /** Admits one request and gives 0, or gives the seconds to wait. Either way it writes the limit's headers. */
    synchronized long admit(Headers headers) {
        long now = System.nanoTime();
        level = Math.min(capacity, level + (now - filledAt) / 60e9 * perMinute);
        filledAt = now;
        long wait = level >= 1 ? 0 : (long) Math.ceil((1 - level) * 60 / perMinute);
        if (wait == 0) {
            level--;
        }
        headers.set("anthropic-ratelimit-requests-limit", Integer.toString(perMinute));
        headers.set("anthropic-ratelimit-requests-remaining", Long.toString((long) level));
        return wait;
    }
}
