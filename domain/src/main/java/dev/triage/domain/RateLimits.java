package dev.triage.domain;

import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a reply said about the account's rate limits. */
public record RateLimits(
        Map<Resource, Limit> limits, @Nullable Duration retryAfter) {
    public static final RateLimits NONE = new RateLimits(Map.of(), null);

    public enum Resource implements LowerCaseEnum {
        REQUESTS,
        INPUT_TOKENS,
        OUTPUT_TOKENS
    }

    public record Limit(long perMinute, long remaining) {
        public Limit sharedBy(int callers) {
            return new Limit(perMinute / callers, remaining / callers);
        }
    }
}
