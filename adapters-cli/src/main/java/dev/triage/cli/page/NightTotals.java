package dev.triage.cli.page;

import dev.triage.cli.render.Phrases;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.audit.RunEntry;
import dev.triage.ports.audit.RunOutcomeCount;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** The sum of the runs that started on one date. A report counts once, by where the last of them left it. */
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
                0,
                0,
                0,
                Objects.requireNonNullElse(run.cost(), BigDecimal.ZERO),
                run.cost() == null);
    }

    static NightTotals of(LocalDate date, RunOutcomeCount count) {
        ToLongFunction<ReportState> in = state -> count.state() == state ? count.attempts() : 0;
        return new NightTotals(
                date,
                0,
                in.applyAsLong(ReportState.RESOLVED),
                in.applyAsLong(ReportState.RETRYABLE),
                in.applyAsLong(ReportState.FAILED),
                BigDecimal.ZERO,
                false);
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
