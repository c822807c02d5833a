package dev.triage.cli.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.health.RunOutcome;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.audit.RunEntry;
import dev.triage.ports.audit.RunOutcomeCount;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class NightlyChartsTest {
    private static RunEntry run(String command, int day, long resolved, BigDecimal cost) {
        Instant start = LocalDate.of(2026, 1, 1)
                .plusDays(day)
                .atTime(4, 0)
                .atZone(ZoneId.systemDefault())
                .toInstant();
        return new RunEntry(
                2L * day + (command.equals("run") ? 0 : 1),
                command,
                start,
                start,
                RunOutcome.COMPLETED,
                resolved,
                0,
                0,
                resolved,
                cost,
                0,
                null);
    }

    private static NightlyCharts chartsOf(Stream<RunEntry> runs, long unknownCosts) {
        List<RunEntry> all = runs.toList();
        return NightlyCharts.of(
                all,
                all.stream()
                        .map(run -> new RunOutcomeCount(run.id(), -1, ReportState.RESOLVED, run.resolved()))
                        .toList(),
                unknownCosts);
    }

    private static double percent(String length) {
        return Double.parseDouble(length.replace("%", ""));
    }

    @Test
    void runsOfOneDateAddUpAndAMissedNightIsAGap() {
        NightlyCharts nights = chartsOf(
                Stream.of(
                        run("run", 0, 5, BigDecimal.ONE),
                        run("retry", 0, 2, null),
                        run("run", 2, 1, BigDecimal.TEN),
                        run("import", 3, 0, BigDecimal.ZERO)),
                2);
        assertThat(nights.outcomes().columns())
                .extracting(ColumnChart.ChartColumn::caption)
                .containsExactly("7", "no run", "1");
        assertThat(nights.shown()).extracting(NightTotals::cost).containsExactly("$1.00 or more", "$0.00", "$10.00");
    }

    @Property(seed = "1", tries = 100)
    void everyReportIsCountedAndEveryColumnStaysInTheChart(
            @ForAll @Size(min = 1, max = 200) List<@LongRange(max = 1_000_000) Long> resolved) {
        NightlyCharts nights = chartsOf(
                IntStream.range(0, resolved.size())
                        .mapToObj(day -> run("run", day, resolved.get(day), BigDecimal.valueOf(resolved.get(day), 5))),
                0);

        assertThat(nights.shown()).hasSize(Math.min(90, resolved.size()));
        assertThat(Stream.concat(nights.shown().stream(), Stream.ofNullable(nights.earlier()))
                        .mapToLong(NightTotals::resolved)
                        .sum())
                .isEqualTo(resolved.stream().mapToLong(Long::longValue).sum());
        for (ColumnChart chart : List.of(nights.outcomes(), nights.costs())) {
            assertThat(chart.ticks())
                    .extracting(ColumnChart.AxisTick::label)
                    .hasSizeBetween(1, 5)
                    .doesNotHaveDuplicates();
            assertThat(chart.columns())
                    .filteredOn(column -> !column.day().isEmpty())
                    .hasSizeBetween(1, 5);
            assertThat(chart.columns()).allSatisfy(column -> {
                assertThat(percent(column.top())).isBetween(0.0, 100.0);
                assertThat(percent(column.left()) + percent(column.width())).isBetween(0.0, 100.0);
            });
        }
    }
}
