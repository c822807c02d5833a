package dev.triage.sdk;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.Provider;
import dev.triage.domain.RawResponse;
import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.Task;
import dev.triage.domain.TokenUsage;
import dev.triage.sdk.provider.Account;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a backend is made for.
 *
 * @param timeout for one call, or null for one that grows with the token cap
 */
public record BackendSettings(
        Task task, String model, Account account, @Nullable Duration timeout) {
    private static final Duration FIRST_TIMEOUT = Duration.ofMinutes(4);

    /** What the official SDK allows for a call that does not stream. */
    private static final Duration TIME_A_TOKEN = Duration.ofMillis(30);

    /**
     * For the Claude API, or a gateway at {@code baseUrl}. White space around the key and the address is dropped. Throws
     * {@link InvalidInput} if either cannot be used; the message quotes neither.
     */
    public BackendSettings(
            Task task, String model, @Nullable String apiKey, @Nullable String baseUrl, @Nullable Duration timeout) {
        this(
                task,
                model,
                new Account(
                        Provider.ANTHROPIC,
                        Map.of(
                                Account.API_KEY, Objects.requireNonNullElse(apiKey, ""),
                                Account.BASE_URL, Objects.requireNonNullElse(baseUrl, ""))),
                timeout);
    }

    public String scrub(String text) {
        return account.scrub(text);
    }

    /** The reply at this endpoint's price. */
    public Reply priced(Reply reply) {
        TokenUsage usage = reply.usage();
        return usage == null || !account.isRegional(model)
                ? reply
                : new Reply(reply.response(), usage.regional(), reply.model(), reply.requestId(), reply.limits());
    }

    public Duration timeoutFor(int maxTokens) {
        return timeout != null
                ? timeout
                : FIRST_TIMEOUT.plus(TIME_A_TOKEN.multipliedBy(Math.max(maxTokens - Request.FIRST_TOKEN_CAP, 0)));
    }

    /** How a call ends that has run past the timeout. */
    public RawResponse timedOut(int maxTokens) {
        String seconds = BigDecimal.valueOf(timeoutFor(maxTokens).toMillis(), 3)
                .stripTrailingZeros()
                .toPlainString();
        return new RawResponse.NoResponse(
                RawResponse.NoResponse.Reason.TIMED_OUT, "no result within " + seconds + " s");
    }
}
