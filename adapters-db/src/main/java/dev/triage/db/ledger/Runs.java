package dev.triage.db.ledger;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.health.RunOutcome;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.NextStep;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.audit.RunTotals;
import dev.triage.ports.out.RunStore.Tally;
import java.math.BigDecimal;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** A row a run. Its counts move with each chunk, so they are right even if the run is lost. */
record Runs(JdbcTemplate jdbc, String actor, InstantSource clock) {

    long start(String command) {
        jdbc.update("""
                UPDATE run SET outcome = 'lost',
                message = 'Its process died. Up to ' || unrecorded_at_most
                || CASE WHEN unrecorded_at_most = 1 THEN ' call' ELSE ' calls' END || ' may be unrecorded.'
                WHERE outcome = 'running'""");
        long id = SqlValues.number(jdbc, "SELECT MAX(id) FROM run") + 1;
        jdbc.update(
                "INSERT INTO run (id, command, actor, started_at, outcome) VALUES (?, ?, ?, ?, 'running')",
                id,
                command,
                actor,
                SqlValues.time(clock.instant()));
        return id;
    }

    int expectCalls(long id, long unrecordedAtMost) {
        return jdbc.update(
                "UPDATE run SET unrecorded_at_most = unrecorded_at_most + ? WHERE id = ?", unrecordedAtMost, id);
    }

    int countProbe(long id, @Nullable BigDecimal cost) {
        return jdbc.update("""
                UPDATE run SET probes = probes + 1, known_cost_usd = known_cost_usd + ?, unknown_costs = unknown_costs + ?
                WHERE id = ?""", Objects.requireNonNullElse(cost, BigDecimal.ZERO), cost == null ? 1 : 0, id);
    }

    /** Every attempt adds to the cost. One that came in time, and was no halt, also moves its report from one count to another. */
    void count(long id, List<AttemptOutcome> all, List<AttemptOutcome> inTime) {
        List<AttemptOutcome> moved = inTime.stream()
                .filter(outcome -> !(outcome.next() instanceof NextStep.Hold))
                .toList();
        List<BigDecimal> costs = all.stream()
                .flatMap(outcome -> Stream.ofNullable(outcome.attempt().cost()))
                .toList();
        Map<ReportState, Long> states = moved.stream()
                .collect(Collectors.groupingBy(outcome -> outcome.status().state(), Collectors.counting()));
        jdbc.update(
                """
                UPDATE run SET resolved = resolved + ?, retryable = retryable + ?, failed = failed + ?,
                attempts = attempts + ?, known_cost_usd = known_cost_usd + ?, unknown_costs = unknown_costs + ?
                WHERE id = ?""",
                states.getOrDefault(ReportState.RESOLVED, 0L),
                states.getOrDefault(ReportState.RETRYABLE, 0L)
                        - moved.stream()
                                .filter(AttemptOutcome::followsAttemptOfSameRun)
                                .count(),
                states.getOrDefault(ReportState.FAILED, 0L),
                all.size(),
                costs.stream().reduce(BigDecimal.ZERO, BigDecimal::add),
                all.size() - costs.size(),
                id);
    }

    Tally tally(long id) {
        return jdbc.queryForObject(
                "SELECT resolved + retryable + failed, attempts + probes, known_cost_usd FROM run WHERE id = ?",
                (row, number) -> new Tally(row.getLong(1), row.getLong(2), row.getBigDecimal(3)),
                id);
    }

    RunTotals finish(long id, RunOutcome outcome, @Nullable String message) {
        jdbc.update(
                "UPDATE run SET ended_at = ?, outcome = ?, message = ? WHERE id = ?",
                SqlValues.time(clock.instant()),
                outcome.label(),
                message,
                id);
        return jdbc.queryForObject(
                "SELECT resolved, retryable, failed, cost_usd FROM audit_runs WHERE run_id = ?",
                (row, number) -> new RunTotals(row.getLong(1), row.getLong(2), row.getLong(3), row.getBigDecimal(4)),
                id);
    }
}
