package dev.triage.domain.intake.rules;

import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the times that trackers write. One with no zone is UTC, and one such as 01/02/2024 is not guessed at. */
final class TimestampParser {
    private static final List<DateTimeFormatter> FORMATS = Stream.of(
                    "uuuu-MM-dd[['T'][' ']HH:mm[:ss[.SSSSSSSSS]][' '][XXX][XX]]",
                    "d/MMM/uu h:mm a",
                    "d/MMM/uu H:mm",
                    "EEE, d MMM uuuu HH:mm:ss XX",
                    "EEE MMM d uuuu HH:mm:ss 'GMT'XX")
            .map(pattern -> new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .parseLenient()
                    .appendPattern(pattern)
                    .toFormatter(Locale.US))
            .toList();

    private TimestampParser() {}

    static Optional<Instant> parse(String text) {
        for (DateTimeFormatter format : FORMATS) {
            try {
                if (text.length() < 80 && format.parseUnresolved(text, new ParsePosition(0)) != null) {
                    return instant(format.parse(text, new ParsePosition(0)));
                }
            } catch (DateTimeException | ArithmeticException notADate) {
                return Optional.empty();
            }
        }
        return Optional.empty();
    }

    private static Optional<Instant> instant(TemporalAccessor parsed) {
        LocalDate date = LocalDate.from(parsed);
        LocalTime time = Objects.requireNonNullElse(parsed.query(TemporalQueries.localTime()), LocalTime.MIDNIGHT);
        ZoneOffset offset = Objects.requireNonNullElse(parsed.query(TemporalQueries.offset()), ZoneOffset.UTC);
        boolean plausible = date.getYear() >= 1970 && date.getYear() < 2200;
        return plausible ? Optional.of(date.atTime(time).toInstant(offset)) : Optional.empty();
    }
}
