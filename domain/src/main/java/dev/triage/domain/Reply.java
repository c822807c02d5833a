package dev.triage.domain;

import org.jspecify.annotations.Nullable;

/**
 * What a backend saw of one call, with no judgement of it.
 *
 * @param usage {@link Usage#NONE} when the call is known to be unbilled, and null when nobody can tell
 * @param model the model that answered, if the service said so
 */
public record Reply(
        Ending ending,
        @Nullable Usage usage,
        @Nullable String model,
        @Nullable String requestId,
        RateLimits limits) {

    public static Reply of(Ending ending, @Nullable Usage usage) {
        return new Reply(ending, usage, null, null, RateLimits.NONE);
    }
}
