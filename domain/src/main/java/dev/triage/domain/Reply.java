package dev.triage.domain;

import org.jspecify.annotations.Nullable;

/**
 * What a backend saw of one call, with no judgement of it.
 *
 * @param usage {@link TokenUsage#NONE} when the call is known to be unbilled, and null when nobody can tell
 * @param model the model that answered, if the service said so
 */
public record Reply(
        RawResponse response,
        @Nullable TokenUsage usage,
        @Nullable String model,
        @Nullable String requestId,
        RateLimits limits) {

    public static Reply of(RawResponse response, @Nullable TokenUsage usage) {
        return new Reply(response, usage, null, null, RateLimits.NONE);
    }
}
