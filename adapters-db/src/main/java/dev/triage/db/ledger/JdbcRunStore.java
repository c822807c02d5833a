package dev.triage.db.ledger;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.jdbc.Transactions;
import dev.triage.domain.health.RunOutcome;
import dev.triage.domain.retry.Outage;
import dev.triage.ports.audit.RunTotals;
import dev.triage.ports.out.DueScope;
import dev.triage.ports.out.RunStore;
import java.math.BigDecimal;
import java.time.InstantSource;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** One row for each run. {@link JdbcAttemptStore} keeps its counts up to date. */
record JdbcRunStore(Transactions transactions, String actor, InstantSource clock) implements RunStore {
    @Override
    public long start(String command, @Nullable String note) {
        return transactions.write(() -> {
            new RedoTable(jdbc()).endWithTheRun();
            jdbc().update("""
                    UPDATE run SET outcome = 'lost',
                    message = 'Its process died. Up to ' || unrecorded_at_most
                    || CASE WHEN unrecorded_at_most = 1 THEN ' call' ELSE ' calls' END || ' may be unrecorded.'
                    WHERE outcome = 'running'""");
            long id = SqlValues.number(jdbc(), "SELECT MAX(id) FROM run") + 1;
            jdbc().update(
                            "INSERT INTO run (id, command, actor, started_at, note, triage_version, outcome) VALUES (?, ?, ?, ?, ?, ?, 'running')",
                            id,
                            command,
                            actor,
                            SqlValues.time(clock.instant()),
                            note,
                            Objects.requireNonNullElse(
                                    getClass().getPackage().getImplementationVersion(), "(unpackaged)"));
            return id;
        });
    }

    @Override
    public void expectCalls(long runId, long unrecordedAtMost) {
        transactions.write(() -> jdbc().update(
                        "UPDATE run SET unrecorded_at_most = unrecorded_at_most + ? WHERE id = ?",
                        unrecordedAtMost,
                        runId));
    }

    @Override
    public void recordProbe(long runId, @Nullable BigDecimal cost) {
        transactions.write(() ->
                jdbc().update("""
                UPDATE run SET probes = probes + 1, known_cost_usd = known_cost_usd + ?, unknown_costs = unknown_costs + ?
                WHERE id = ?""", Objects.requireNonNullElse(cost, BigDecimal.ZERO), cost == null ? 1 : 0, runId));
    }

    @Override
    public void recordOutage(Outage outage) {
        transactions.write(() -> jdbc().update(
                        "INSERT INTO outage (run_id, started_at, probed_at) VALUES (?, ?, ?)",
                        outage.runId(),
                        SqlValues.time(outage.from()),
                        SqlValues.time(outage.until())));
    }

    @Override
    public void markAsSample(long runId) {
        transactions.write(() -> jdbc().update("UPDATE run SET is_sample = TRUE WHERE id = ?", runId));
    }

    @Override
    public boolean anyWithoutSample() {
        return transactions.read(
                () -> SqlValues.number(jdbc(), "SELECT COUNT(*) FROM run WHERE command = 'run' AND NOT is_sample") > 0);
    }

    @Override
    public BigDecimal spentOn(long runId, DueScope scope, long unrecordedCalls) {
        return transactions.read(() -> jdbc().queryForObject(
                        """
                SELECT COALESCE(SUM(cost_usd), 0) + (COUNT(*) - COUNT(cost_usd) + ?)
                       * (SELECT COALESCE(MAX(cost_usd), 0) FROM attempt WHERE run_id = ?)
                FROM attempt WHERE run_id = ? AND revision_id BETWEEN ? AND ?""",
                        (row, number) -> row.getBigDecimal(1),
                        unrecordedCalls,
                        runId,
                        runId,
                        scope.firstRevisionId(),
                        scope.lastRevisionId()));
    }

    @Override
    public Tally tally(long runId) {
        return transactions.read(() -> jdbc().queryForObject(
                        "SELECT resolved + retryable + failed, attempts + probes, known_cost_usd FROM run WHERE id = ?",
                        (row, number) -> new Tally(row.getLong(1), row.getLong(2), row.getBigDecimal(3)),
                        runId));
    }

    @Override
    public RunTotals finish(long runId, RunOutcome outcome, @Nullable String message) {
        return transactions.write(() -> {
            new RedoTable(jdbc()).endWithTheRun();
            jdbc().update(
                            "UPDATE run SET ended_at = ?, outcome = ?, message = ? WHERE id = ?",
                            SqlValues.time(clock.instant()),
                            outcome.label(),
                            message,
                            runId);
            return jdbc().queryForObject(
                            "SELECT resolved, retryable, failed, cost_usd FROM audit_runs WHERE run_id = ?",
                            (row, number) ->
                                    new RunTotals(row.getLong(1), row.getLong(2), row.getLong(3), row.getBigDecimal(4)),
                            runId);
        });
    }

    private JdbcTemplate jdbc() {
        return transactions.jdbc();
    }
}
