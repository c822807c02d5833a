package dev.triage.sdk.messages;

import com.anthropic.core.http.Headers;
import dev.triage.domain.RateLimits;
import dev.triage.domain.RateLimits.Limit;
import dev.triage.domain.RateLimits.Resource;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the hints that come with a response. One that cannot be read is left out. */
final class RateLimitHeaders {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,12}(\\.\\d+)?");

    private RateLimitHeaders() {}

    static RateLimits read(Headers headers) {
        Map<Resource, Limit> limits = new EnumMap<>(Resource.class);
        for (Resource resource : Resource.values()) {
            String prefix = "anthropic-ratelimit-" + resource.label().replace('_', '-');
            number(headers, prefix + "-limit")
                    .filter(limit -> limit >= 1)
                    .ifPresent(limit -> number(headers, prefix + "-remaining")
                            .ifPresent(remaining ->
                                    limits.put(resource, new Limit(limit.longValue(), remaining.longValue()))));
        }
        Optional<Duration> retryAfter = number(headers, "retry-after-ms")
                .or(() -> number(headers, "retry-after").map(seconds -> seconds * 1_000))
                .map(millis -> Duration.ofMillis(millis.longValue()))
                .or(() -> first(headers, "retry-after").flatMap(RateLimitHeaders::untilDate));
        return new RateLimits(limits, retryAfter.orElse(null));
    }

    private static Optional<Duration> untilDate(String date) {
        try {
            Duration wait =
                    Duration.between(Instant.now(), DateTimeFormatter.RFC_1123_DATE_TIME.parse(date, Instant::from));
            return Optional.of(wait.isNegative() ? Duration.ZERO : wait);
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    private static Optional<Double> number(Headers headers, String name) {
        return first(headers, name)
                .filter(value -> NUMBER.matcher(value).matches())
                .map(Double::valueOf);
    }

    private static Optional<String> first(Headers headers, String name) {
        List<String> values = headers.values(name);
        return values.isEmpty() ? Optional.empty() : Optional.of(values.get(0));
    }
}
