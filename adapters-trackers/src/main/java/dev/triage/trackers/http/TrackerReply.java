package dev.triage.trackers.http;

import dev.triage.domain.FailureKind;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import okhttp3.Headers;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A tracker's answer, and what it means. The body is a missing node if it is not JSON. */
public record TrackerReply(int status, Headers headers, JsonNode body) {
    private static final Pattern NEXT_LINK = Pattern.compile("<[^>?]*\\?([^>]*)>\\s*;\\s*rel=\"?next\\b");
    private static final Pattern RATE_LIMIT = Pattern.compile("(?i)rate limit|abuse detection");

    /** The query of the next page. The rest of the link is ignored, so no answer can lead the token elsewhere. */
    public @Nullable String nextQuery() {
        Matcher link = NEXT_LINK.matcher(String.join(",", headers.values("Link")));
        return link.find() ? link.group(1) : null;
    }

    /** Null for a success. */
    @Nullable
    FailureKind failure() {
        // Jira serves a caller whose token has expired as if it had none.
        if (header("X-Seraph-LoginReason").matches(".*AUTHENTICAT(ED_FAILED|ION_DENIED).*")) {
            return FailureKind.AUTH;
        }
        if (status / 100 == 2) {
            return status != 204 && body.isMissingNode() ? FailureKind.UNKNOWN : null;
        }
        return switch (status) {
            case 401 -> FailureKind.AUTH;
            case 403 -> isRateLimit() ? FailureKind.RATE_LIMITED : FailureKind.AUTH;
            case 429 -> FailureKind.RATE_LIMITED;
            case 408 -> FailureKind.TIMEOUT;
            case 409 -> FailureKind.UNAVAILABLE;
            case 413 -> FailureKind.TOO_LARGE;
            default -> status >= 500 ? FailureKind.UNAVAILABLE : FailureKind.REJECTED;
        };
    }

    /** What the tracker says went wrong, in any of the four trackers' shapes. */
    String complaint() {
        if (status / 100 == 3) {
            return "it has moved";
        }
        if (status / 100 == 2) {
            return failure() == FailureKind.AUTH ? "the token is wrong or has expired" : "the answer is not JSON";
        }
        return Stream.of("message", "error", "error_description", "errorMessage", "errorMessages", "errors")
                .map(body::path)
                .filter(part -> part.isString() || !part.isEmpty())
                .map(part -> part.isString() ? part.asString() : part.toString())
                .collect(Collectors.joining(" "));
    }

    /** How long the tracker asks us to stay away. The time is by the tracker's clock. */
    Optional<Duration> retryAfter(Instant now) {
        if (header("Retry-After").matches("\\d{1,9}")) {
            return Optional.of(Duration.ofSeconds(Long.parseLong(header("Retry-After"))));
        }
        return Optional.ofNullable(headers.getInstant("Retry-After"))
                .or(() -> isExhausted() ? reset() : Optional.empty())
                .map(time -> Duration.between(now, time).plusSeconds(1));
    }

    private Optional<Instant> reset() {
        String reset = header("X-RateLimit-Reset");
        try {
            return Optional.of(
                    reset.matches("\\d{1,12}")
                            ? Instant.ofEpochSecond(Long.parseLong(reset))
                            : OffsetDateTime.parse(reset).toInstant());
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    private boolean isRateLimit() {
        return isExhausted()
                || !header("Retry-After").isEmpty()
                || RATE_LIMIT.matcher(complaint()).find();
    }

    private boolean isExhausted() {
        return header("X-RateLimit-Remaining").equals("0");
    }

    private String header(String name) {
        return Objects.requireNonNullElse(headers.get(name), "");
    }
}
