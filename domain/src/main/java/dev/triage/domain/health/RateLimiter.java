package dev.triage.domain.health;

import static java.util.Objects.requireNonNull;

import dev.triage.domain.RateLimits.Resource;
import dev.triage.domain.Reply;
import dev.triage.domain.TokenUsage;
import dev.triage.domain.cost.CallSize;
import dev.triage.domain.health.NextCallAction.ThrottleReason;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Map;

/** The account's rate limits as the headers stated them, and what a call is likely to take from each. */
final class RateLimiter {
    /** How much of the past a running average keeps at each call. */
    private static final double MEMORY = 0.95;

    private final Map<Resource, TokenBucket> buckets = new EnumMap<>(Resource.class);
    private final int sharers;
    private double recentBytes;
    private double recentInput;
    private double recentOutput;
    private double recentCalls;

    RateLimiter(int sharers) {
        this.sharers = sharers;
    }

    NextCallAction advise(CallSize next, Instant now) {
        for (Map.Entry<Resource, TokenBucket> bucket : buckets.entrySet()) {
            Instant free = bucket.getValue().freeAt(expected(bucket.getKey(), next), now);
            if (free.isAfter(now)) {
                return new NextCallAction.Wait(throttle(bucket.getKey()), free);
            }
        }
        return new NextCallAction.GoOn();
    }

    Map<Resource, Double> charge(CallSize call, Instant now) {
        Map<Resource, Double> charged = new EnumMap<>(Resource.class);
        buckets.forEach((resource, bucket) -> {
            double amount = expected(resource, call);
            bucket.take(amount, now);
            charged.put(resource, amount);
        });
        return charged;
    }

    void learn(InFlightCall call, Reply reply, int inFlight, Instant now) {
        TokenUsage usage = reply.usage();
        if (usage != null && usage.promptTokens() > 0) {
            recentBytes = recentBytes * MEMORY + call.size().bytes();
            recentInput = recentInput * MEMORY + used(Resource.INPUT_TOKENS, usage);
            recentOutput = recentOutput * MEMORY + used(Resource.OUTPUT_TOKENS, usage);
            recentCalls = recentCalls * MEMORY + 1;
            call.charged()
                    .forEach((resource, guess) ->
                            requireNonNull(buckets.get(resource)).take(used(resource, usage) - guess, now));
        }
        reply.limits()
                .limits()
                .forEach((resource, limit) -> buckets.computeIfAbsent(
                                resource,
                                unused -> new TokenBucket(
                                        limit.sharedBy(sharers), inFlight * expected(resource, call.size()), now))
                        .restate(limit.sharedBy(sharers)));
    }

    /** A refusal although we kept to the limits: somebody else uses the account too. */
    void giveWay(Instant now) {
        buckets.values().forEach(bucket -> bucket.giveWay(now));
    }

    void refill(Instant now) {
        buckets.values().forEach(bucket -> bucket.refill(now));
    }

    private double expected(Resource resource, CallSize call) {
        if (recentCalls == 0) {
            return used(resource, call.typical());
        }
        return switch (resource) {
            case REQUESTS -> 1;
            case INPUT_TOKENS -> call.bytes() * recentInput / recentBytes;
            case OUTPUT_TOKENS -> recentOutput / recentCalls;
        };
    }

    /** Cache reads count toward no limit. */
    private static long used(Resource resource, TokenUsage usage) {
        return switch (resource) {
            case REQUESTS -> 1;
            case INPUT_TOKENS -> usage.inputTokens() + usage.cacheWriteTokens();
            case OUTPUT_TOKENS -> usage.outputTokens();
        };
    }

    private static ThrottleReason throttle(Resource resource) {
        return switch (resource) {
            case REQUESTS -> ThrottleReason.REQUEST_LIMIT;
            case INPUT_TOKENS -> ThrottleReason.INPUT_TOKEN_LIMIT;
            case OUTPUT_TOKENS -> ThrottleReason.OUTPUT_TOKEN_LIMIT;
        };
    }
}
