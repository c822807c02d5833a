package dev.triage.db.audit;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.health.RunOutcome;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.audit.LedgerOverview;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.ReportHistory;
import dev.triage.ports.audit.RunEntry;
import dev.triage.ports.audit.TicketEntry;
import dev.triage.ports.out.LedgerSnapshot;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Hands each question to the class that has its SQL. */
record JdbcSnapshot(Select select, boolean hasWriter) implements LedgerSnapshot {

    @Override
    public LedgerOverview overview() {
        return new Counts(select).overview();
    }

    @Override
    public Stream<ReportEntry> reports(Set<ReportState> states) {
        Entries entries = new Entries(select);
        return states.isEmpty() ? entries.all() : states.stream().sorted().flatMap(entries::in);
    }

    @Override
    public Stream<TicketEntry> tickets() {
        return new Entries(select).tickets("TRUE");
    }

    @Override
    public Stream<TicketEntry> ticketsNotExported() {
        return new Entries(select)
                .tickets(
                        "NOT EXISTS (SELECT 1 FROM export_mark x WHERE x.report_id = r.report_id AND x.attempt_id = r.ticket_attempt_id)");
    }

    @Override
    public Stream<String> keys() {
        return select.paged(
                "SELECT id, report_key FROM report WHERE id > ? AND NOT forgotten ORDER BY id",
                0,
                row -> row.getString(2));
    }

    @Override
    public List<Long> reportsWith(String key) {
        return select.list(
                "SELECT id FROM report WHERE report_key = ? AND NOT forgotten ORDER BY id", row -> row.getLong(1), key);
    }

    @Override
    public boolean isOrigin(String file) {
        return !select.list("SELECT id FROM report WHERE origin = ? LIMIT 1", row -> row.getLong(1), file)
                .isEmpty();
    }

    @Override
    public Optional<ReportHistory> story(long reportId) {
        return new Entries(select).of(reportId).map(new Stories(select)::of);
    }

    @Override
    public Stream<RunEntry> runs() {
        return select.paged(
                "SELECT * FROM audit_runs WHERE run_id < ? ORDER BY run_id DESC", Long.MAX_VALUE, this::run);
    }

    @Override
    public Problems problemsSince(long runId, int most) {
        return new Problems(
                select.number("SELECT COUNT(*) FROM intake_problem WHERE run_id >= ?", runId),
                select.list(
                        """
                        SELECT run_id, file, line, message FROM intake_problem
                        WHERE run_id >= ? AND run_id = (SELECT MAX(run_id) FROM intake_problem) LIMIT ?""",
                        row -> new Problem(
                                row.getLong(1), row.getString(2), row.getObject(3, Long.class), row.getString(4)),
                        runId,
                        most));
    }

    @Override
    public List<Batch> openBatches() {
        return select.list(
                "SELECT batch_number, batch_id, requests - collected, sent_at FROM audit_batches WHERE is_open ORDER BY 1",
                row -> new Batch(row.getLong(1), row.getString(2), row.getLong(3), SqlValues.instant(row, "sent_at")));
    }

    @Override
    public Optional<String> schema() {
        return select
                .list("SELECT schema_json FROM task ORDER BY version DESC LIMIT 1", row -> row.getString(1))
                .stream()
                .findAny();
    }

    private RunEntry run(ResultSet row) throws SQLException {
        RunOutcome stored = LowerCaseEnum.parse(RunOutcome.class, row.getString("outcome"));
        RunOutcome outcome = stored == RunOutcome.RUNNING && !hasWriter ? RunOutcome.LOST : stored;
        return new RunEntry(
                row.getLong("run_id"),
                row.getString("command"),
                SqlValues.instant(row, "started_at"),
                row.getObject("ended_at") == null ? null : SqlValues.instant(row, "ended_at"),
                outcome,
                row.getLong("resolved"),
                row.getLong("retryable"),
                row.getLong("failed"),
                row.getLong("attempts"),
                row.getBigDecimal("cost_usd"),
                outcome == RunOutcome.LOST ? row.getLong("unrecorded_at_most") : 0,
                row.getString("message"));
    }
}
