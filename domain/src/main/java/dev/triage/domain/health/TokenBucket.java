package dev.triage.domain.health;

import dev.triage.domain.RateLimits.Limit;
import java.time.Duration;
import java.time.Instant;

/**
 * Our copy of one of the service's token buckets. It holds half as much as the service's, which may be as little as one
 * second's worth, so that calls which bunch up on the way still fit.
 */
final class TokenBucket {
    private static final double FULL_SHARE = 0.99;
    private static final double LEAST_SHARE = 0.02;
    private static final double GIVE_WAY = 0.7;
    private static final double SHARE_REGAINED_A_SECOND = 0.01;

    private double perSecond;
    private double capacity;
    private double level;
    private double share = FULL_SHARE;
    private Instant filledAt;

    /** Calls that are on their way may not have been counted in {@code limit} yet. */
    TokenBucket(Limit limit, double onTheirWay, Instant now) {
        this.level = Math.max(limit.remaining() / 2.0 - onTheirWay, 0);
        this.filledAt = now;
    }

    void restate(Limit limit) {
        perSecond = Math.max(limit.perMinute(), 1) / 60.0;
        capacity = Math.max(capacity, Math.max(perSecond, (double) limit.remaining()) / 2);
    }

    /** More than the bucket holds may pass once it is full, and leaves a debt. */
    Instant freeAt(double amount, Instant now) {
        fill(now);
        double missing = Math.min(amount, capacity * share) - level;
        return now.plusMillis((long) Math.ceil(1000 * missing / (perSecond * share)));
    }

    void take(double amount, Instant now) {
        fill(now);
        level -= amount;
    }

    void giveWay(Instant now) {
        fill(now);
        share = Math.max(share * GIVE_WAY, LEAST_SHARE);
    }

    void refill(Instant now) {
        fill(now);
        level = capacity * share;
    }

    private void fill(Instant now) {
        double seconds = Duration.between(filledAt, now).toNanos() / 1e9;
        if (seconds > 0) {
            level = Math.min(level + seconds * perSecond * share, capacity * share);
            share = Math.min(share + seconds * SHARE_REGAINED_A_SECOND, FULL_SHARE);
            filledAt = now;
        }
    }
}
