package dev.triage.cli.page;

import dev.triage.cli.render.Phrases;
import dev.triage.ports.audit.RunEntry;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Outcomes and cost over time.
 *
 * @param shown every date up to the last run's, oldest first, so that a missed night is a gap
 * @param earlier the sum of the runs before those
 */
record Nights(List<Night> shown, @Nullable Night earlier, long unknownCosts) {
    private static final int MOST = 90;

    static Nights of(Stream<RunEntry> runs, long unknownCosts) {
        NavigableMap<LocalDate, Night> all = runs.filter(RunEntry::triages)
                .map(Night::of)
                .collect(Collectors.toMap(Night::date, night -> night, Night::plus, TreeMap::new));
        if (all.isEmpty()) {
            return new Nights(List.of(), null, unknownCosts);
        }
        LocalDate first = all.tailMap(all.lastKey().minusDays(MOST), false).firstKey();
        return new Nights(
                first.datesUntil(all.lastKey().plusDays(1))
                        .map(date -> all.getOrDefault(date, Night.missed(date)))
                        .toList(),
                all.headMap(first).values().stream().reduce(Night::plus).orElse(null),
                unknownCosts);
    }

    boolean any() {
        return !shown.isEmpty();
    }

    List<Night> newestFirst() {
        return shown.stream()
                .filter(night -> night.runs() > 0)
                .sorted(Comparator.comparing(Night::date).reversed())
                .toList();
    }

    String unknownCalls() {
        return unknownCosts == 0 ? "" : Phrases.count(unknownCosts, "call");
    }

    ColumnChart outcomes() {
        return ColumnChart.of(
                "Outcomes by night",
                1,
                tick -> Phrases.number(tick.longValue()),
                shown.stream()
                        .map(night -> new ColumnChart.Stack(
                                night,
                                Phrases.number(night.resolved() + night.retryable() + night.failed()),
                                night.outcomes(),
                                List.of(
                                        new ColumnChart.Part("resolved", (double) night.resolved()),
                                        new ColumnChart.Part("retryable", (double) night.retryable()),
                                        new ColumnChart.Part("failed", (double) night.failed())),
                                false))
                        .toList());
    }

    ColumnChart costs() {
        return ColumnChart.of(
                "Cost by night",
                0.0001,
                Phrases::dollars,
                shown.stream()
                        .map(night -> new ColumnChart.Stack(
                                night,
                                night.cost(),
                                night.cost(),
                                List.of(new ColumnChart.Part(
                                        "cost", night.knownCost().doubleValue())),
                                night.hasUnknownCost()))
                        .toList());
    }
}
