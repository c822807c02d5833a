package dev.triage.sdk;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.RawResponse;
import dev.triage.domain.Request;
import dev.triage.domain.Task;
import java.math.BigDecimal;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a backend is made for. White space around the key and the address is dropped.
 *
 * @param baseUrl a gateway's address, or null for the Claude API
 * @param timeout for one call, or null for one that grows with the token cap
 */
public record BackendSettings(
        Task task,
        String model,
        String apiKey,
        @Nullable String baseUrl,
        @Nullable Duration timeout) {
    private static final Duration FIRST_TIMEOUT = Duration.ofMinutes(4);

    /** What the official SDK allows for a call that does not stream. */
    private static final Duration TIME_A_TOKEN = Duration.ofMillis(30);

    /** A shorter key is a placeholder such as {@code test}, and hiding it would garble ordinary words. */
    private static final int SHORTEST_SECRET = 8;

    /** Throws {@link InvalidInput} if the key or the address cannot be used; the message quotes neither. */
    public BackendSettings {
        // A caller may pass on an unset variable.
        apiKey = Objects.requireNonNullElse(apiKey, "").strip();
        baseUrl = baseUrl == null || baseUrl.isBlank() ? null : baseUrl.strip();
        if (apiKey.isEmpty()) {
            throw new InvalidInput("ANTHROPIC_API_KEY is unset or empty. Set it to your API key.");
        }
        if (!apiKey.chars().allMatch(c -> c > ' ' && c <= '~')) {
            throw new InvalidInput("ANTHROPIC_API_KEY holds a space, a line break or another character that no key has."
                    + " Copy the key again.");
        }
        if (baseUrl != null && !isPlainHttpUrl(baseUrl)) {
            throw new InvalidInput("ANTHROPIC_BASE_URL must be an http or https address with no password or query,"
                    + " such as https://gateway.example.com. Unset it to call the Claude API directly.");
        }
    }

    /** Hides the key in text that came from outside, since a gateway's error page can echo it. */
    public String scrub(String text) {
        return apiKey.length() < SHORTEST_SECRET ? text : text.replace(apiKey, "[API key]");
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

    @Override
    public String toString() {
        return "BackendSettings[model=" + model + ", baseUrl=" + baseUrl + ", timeout=" + timeout + "]";
    }

    private static boolean isPlainHttpUrl(String url) {
        try {
            URI uri = new URI(url);
            // The authority and not the host, which URI withholds for a container's name with an underscore.
            String authority = uri.getRawAuthority();
            return ("http".equalsIgnoreCase(uri.getScheme()) || "https".equalsIgnoreCase(uri.getScheme()))
                    && authority != null
                    && authority.matches("([\\w.-]+|\\[[\\p{XDigit}:.]+])(:[1-9]\\d{0,4})?")
                    && uri.getPort() <= 65_535
                    && uri.getRawQuery() == null
                    && uri.getRawFragment() == null;
        } catch (URISyntaxException e) {
            return false;
        }
    }
}
