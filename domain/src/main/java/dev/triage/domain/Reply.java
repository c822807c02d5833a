package dev.triage.domain;

import java.util.Set;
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

    /** For a call that threw. Nobody can tell whether it was billed. */
    public static Reply ofException(String description) {
        return of(new RawResponse.ApiError(null, Set.of(), "the call failed with " + description), null);
    }

    public boolean askedForToolCall() {
        return response instanceof RawResponse.Message message && message.toolOffered();
    }

    /** A probe's reply as it holds for message batches, which cannot fall back to a tool call. */
    public Reply forMessageBatches() {
        return askedForToolCall()
                ? of(
                        new RawResponse.Unusable("the service refuses structured outputs, which message batches need"),
                        usage)
                : this;
    }

    public static Reply of(RawResponse response, @Nullable TokenUsage usage) {
        return new Reply(response, usage, null, null, RateLimits.NONE);
    }
}
