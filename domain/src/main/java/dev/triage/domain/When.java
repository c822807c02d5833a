package dev.triage.domain;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A time as a person gives it: a fixed one, or an age that is counted back from now. */
public sealed interface When {
    Instant asOf(Instant now);

    /** Reads a date, a time, or an age in minutes, hours, days or weeks. The zone is for a date or a time that names none. */
    static When parse(String text, ZoneId zone) {
        String plain = text.strip().toUpperCase(Locale.ROOT);
        Matcher age = Pattern.compile("(\\d{1,5}) ?(S|M|MIN|H|D|W)").matcher(plain);
        Matcher time = Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)(?:[T ]([\\d:.]+) ?(UTC|Z|[+-][\\d:]+)?)?")
                .matcher(plain);
        // "3M" may mean months.
        if (age.matches() && !text.strip().endsWith("M")) {
            long amount = Long.parseLong(age.group(1));
            return new Age(
                    switch (age.group(2)) {
                        case "S" -> Duration.ofSeconds(amount);
                        case "H" -> Duration.ofHours(amount);
                        case "D" -> Duration.ofDays(amount);
                        case "W" -> Duration.ofDays(7 * amount);
                        default -> Duration.ofMinutes(amount);
                    });
        }
        String refusal =
                "'" + text + "' is not a date, a time or an age, such as 2027-01-31, 2027-01-31T08:00, 24h or 90d";
        if (!time.matches()) {
            throw new InvalidInput(refusal);
        }
        try {
            return new At(LocalDate.parse(time.group(1))
                    .atTime(LocalTime.parse(Objects.requireNonNullElse(time.group(2), "00:00")))
                    .atZone(time.group(3) == null ? zone : ZoneId.of(time.group(3)))
                    .toInstant());
        } catch (DateTimeException e) {
            throw new InvalidInput(refusal, e);
        }
    }

    record At(Instant time) implements When {
        @Override
        public Instant asOf(Instant now) {
            return time;
        }

        @Override
        public String toString() {
            return time.toString();
        }
    }

    record Age(Duration duration) implements When {
        @Override
        public Instant asOf(Instant now) {
            return now.minus(duration);
        }

        @Override
        public String toString() {
            return duration.toString().substring("PT".length()).toLowerCase(Locale.ROOT) + " ago";
        }
    }
}
