package dev.triage.db.ledger;

import dev.triage.db.jdbc.KeysetPaging;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.jdbc.Transactions;
import dev.triage.db.reports.FilterSql;
import dev.triage.db.reports.ReportRowMapper;
import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.TextDigest;
import dev.triage.domain.health.RunOutcome;
import dev.triage.domain.notification.TroubledRun;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.RunEntry;
import dev.triage.ports.out.NotificationStore;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;

/** Keeps the last run that a chat was told of, and for each filter the reports that it knows to match. */
record JdbcNotificationStore(Transactions transactions) implements NotificationStore {
    private static final String TRIAGES = "command IN ('run', 'retry')";

    private record MarkedTicket(MatchingReport report, boolean matches, boolean told) {}

    @Override
    public List<TroubledRun> untoldRuns() {
        return transactions.write(() -> {
            if (SqlValues.number(jdbc(), "SELECT COUNT(*) FROM notified_run") == 0) {
                jdbc().update("INSERT INTO notified_run SELECT COALESCE(MAX(id), 1) - 1 FROM run WHERE " + TRIAGES);
            }
            return jdbc().query("""
                    SELECT id, outcome, message, (SELECT COUNT(*) FROM intake_problem x WHERE x.run_id = run.id) AS problems
                    FROM run WHERE id > (SELECT run_id FROM notified_run) AND %s
                    AND (outcome <> 'completed' OR EXISTS (SELECT 1 FROM intake_problem x WHERE x.run_id = run.id))
                    ORDER BY id""".formatted(TRIAGES), (row, number) -> {
                RunOutcome outcome = LowerCaseEnum.parse(RunOutcome.class, row.getString("outcome"));
                return new TroubledRun(
                        row.getLong("id"),
                        outcome == RunOutcome.RUNNING ? RunOutcome.LOST : outcome, // We hold the lock.
                        RunEntry.haltCauseIn(row.getString("message")),
                        row.getLong("problems"),
                        placesOfProblems(row.getLong("id")));
            });
        });
    }

    /** It also drops the mark of a ticket that no longer matches, which is thus news if it matches again. */
    @Override
    public List<MatchingReport> newMatches(ReportFilter filter) {
        String query = "SELECT n.report_id IS NOT NULL AS told, " + ReportRowMapper.FROM_REVISION
                + " LEFT JOIN notified_report n ON n.report_id = r.report_id AND n.filter_digest = " + digest(filter)
                + " WHERE " + FilterSql.CURRENT + " AND r.state = 'resolved' AND NOT p.is_confidential AND r.id > ?"
                + " ORDER BY r.is_current, r.state, r.id";
        return transactions.write(() -> {
            List<MarkedTicket> changed = KeysetPaging.stream(
                            SqlValues.client(jdbc()),
                            query,
                            0,
                            (row, number) -> new MarkedTicket(
                                    new MatchingReport(row.getLong("report_id"), row.getString("report_key")),
                                    filter.matchesWhere(ReportRowMapper.status(row, List.of())
                                            .ticket()),
                                    row.getBoolean("told")))
                    .filter(ticket -> ticket.matches() != ticket.told())
                    .toList();
            update(
                    "DELETE FROM notified_report WHERE report_id = ? AND filter_digest = ?",
                    filter,
                    changed.stream()
                            .filter(MarkedTicket::told)
                            .map(MarkedTicket::report)
                            .toList());
            return changed.stream()
                    .filter(MarkedTicket::matches)
                    .map(MarkedTicket::report)
                    .toList();
        });
    }

    @Override
    public void markTold(ReportFilter filter, List<MatchingReport> matches) {
        transactions.write(() -> {
            update("INSERT INTO notified_report (report_id, filter_digest) VALUES (?, ?)", filter, matches);
            return jdbc().update("UPDATE notified_run SET run_id = (SELECT COALESCE(MAX(id), 0) FROM run)");
        });
    }

    private List<String> placesOfProblems(long runId) {
        return jdbc().query(
                        "SELECT DISTINCT file FROM intake_problem WHERE run_id = ? ORDER BY file LIMIT 3",
                        (row, number) -> row.getString(1),
                        runId);
    }

    private void update(String statement, ReportFilter filter, List<MatchingReport> reports) {
        long digest = digest(filter);
        SqlValues.batchUpdate(
                jdbc(),
                statement,
                reports.stream()
                        .map(report -> SqlValues.row(report.reportId(), digest))
                        .toList());
    }

    private static long digest(ReportFilter filter) {
        return TextDigest.of(filter.conditions());
    }

    private JdbcTemplate jdbc() {
        return transactions.jdbc();
    }
}
