package dev.triage.cli.page;

import dev.triage.cli.render.Phrases;
import dev.triage.ports.audit.RunEntry;
import dev.triage.ports.audit.RunOutcomeCount;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Outcomes and cost over time.
 *
 * @param shown every date up to the last run's, oldest first, so that a missed night is a gap
 * @param earlier the sum of the runs before those
 */
record NightlyCharts(List<NightTotals> shown, @Nullable NightTotals earlier, long unknownCosts) {
    private static final int MAX_NIGHTS = 90;

    static NightlyCharts of(List<RunEntry> runs, List<RunOutcomeCount> outcomes, long unknownCosts) {
        Map<Long, NightTotals> byRun =
                runs.stream().filter(RunEntry::triages).collect(Collectors.toMap(RunEntry::id, NightTotals::of));
        NavigableMap<LocalDate, NightTotals> all = byRun.values().stream()
                .collect(Collectors.toMap(NightTotals::date, night -> night, NightTotals::plus, TreeMap::new));
        for (RunOutcomeCount count : outcomes) {
            NightTotals night = byRun.get(count.runId());
            NightTotals next = byRun.get(count.nextRunId());
            if (night != null && (next == null || !next.date().equals(night.date()))) {
                all.merge(night.date(), NightTotals.of(night.date(), count), NightTotals::plus);
            }
        }
        if (all.isEmpty()) {
            return new NightlyCharts(List.of(), null, unknownCosts);
        }
        LocalDate first =
                all.tailMap(all.lastKey().minusDays(MAX_NIGHTS), false).firstKey();
        return new NightlyCharts(
                first.datesUntil(all.lastKey().plusDays(1))
                        .map(date -> all.getOrDefault(date, NightTotals.missed(date)))
                        .toList(),
                all.headMap(first).values().stream().reduce(NightTotals::plus).orElse(null),
                unknownCosts);
    }

    boolean any() {
        return !shown.isEmpty();
    }

    List<NightTotals> newestFirst() {
        return shown.stream()
                .filter(night -> night.runs() > 0)
                .sorted(Comparator.comparing(NightTotals::date).reversed())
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
                        .map(night -> new ColumnChart.NightValues(
                                night,
                                Phrases.number(night.resolved() + night.retryable() + night.failed()),
                                night.outcomes(),
                                List.of(
                                        new ColumnChart.SeriesValue("resolved", (double) night.resolved()),
                                        new ColumnChart.SeriesValue("retryable", (double) night.retryable()),
                                        new ColumnChart.SeriesValue("failed", (double) night.failed())),
                                false))
                        .toList());
    }

    ColumnChart costs() {
        return ColumnChart.of(
                "Cost by night",
                0.0001,
                Phrases::dollars,
                shown.stream()
                        .map(night -> new ColumnChart.NightValues(
                                night,
                                night.cost(),
                                night.cost(),
                                List.of(new ColumnChart.SeriesValue(
                                        "cost", night.knownCost().doubleValue())),
                                night.hasUnknownCost()))
                        .toList());
    }
}
