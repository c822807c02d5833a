package dev.triage.cli.page;

import dev.triage.cli.render.Phrases;
import dev.triage.ports.audit.RunEntry;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** The sum of the runs that started on one date. */
record NightTotals(
        LocalDate date,
        long runs,
        long resolved,
        long retryable,
        long failed,
        BigDecimal knownCost,
        boolean hasUnknownCost) {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM", Locale.ENGLISH);

    static NightTotals of(RunEntry run) {
        return new NightTotals(
                LocalDate.ofInstant(run.startedAt(), ZoneId.systemDefault()),
                1,
                run.resolved(),
                run.retryable(),
                run.failed(),
                Objects.requireNonNullElse(run.cost(), BigDecimal.ZERO),
                run.cost() == null);
    }

    static NightTotals missed(LocalDate date) {
        return new NightTotals(date, 0, 0, 0, 0, BigDecimal.ZERO, false);
    }

    NightTotals plus(NightTotals other) {
        return new NightTotals(
                date,
                runs + other.runs,
                resolved + other.resolved,
                retryable + other.retryable,
                failed + other.failed,
                knownCost.add(other.knownCost),
                hasUnknownCost || other.hasUnknownCost);
    }

    String day() {
        return DAY.format(date);
    }

    String cost() {
        return !hasUnknownCost
                ? Phrases.dollars(knownCost)
                : knownCost.signum() == 0 ? "unknown" : Phrases.dollars(knownCost) + " or more";
    }

    String outcomes() {
        return Phrases.outcomes(resolved, retryable, failed);
    }

    List<String> cells() {
        return Stream.concat(Stream.of(runs, resolved, retryable, failed).map(Phrases::number), Stream.of(cost()))
                .toList();
    }
}
