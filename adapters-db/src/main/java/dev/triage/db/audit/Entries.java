package dev.triage.db.audit;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.FailureKind;
import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.Resolved;
import dev.triage.domain.Ticket;
import dev.triage.domain.retry.ReportState;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.TicketEntry;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reports and tickets in bulk. The outer joins fix H2's order of tables, so that a page costs the same in any ledger. */
record Entries(Select select) {
    private static final String REPORTS = """
            SELECT r.id, r.report_id, r.number, r.state, r.kind, r.reason, p.report_key, p.url, p.origin, p.label_names,
                   p.label_values, t.title, a.ticket, a.field_names, a.field_values,
                   r.state = 'resolved' AND r.ticket_task < (SELECT MAX(version) FROM task) AS stale,
                   (SELECT COUNT(*) FROM attempt x WHERE x.report_id = r.report_id) AS attempts,
                   (SELECT SUM(x.cost_usd) FROM attempt x WHERE x.report_id = r.report_id) AS cost_usd
            FROM revision r
            LEFT JOIN report p ON p.id = r.report_id
            LEFT JOIN revision_text t ON t.id = r.id
            LEFT JOIN attempt a ON a.id = r.ticket_attempt_id
            """;

    /** Hides the column from the planner, which would else take the index by state and sort all of it for each page. */
    private static final String CURRENT = "COALESCE(r.is_current, FALSE)";

    private static final String BY_STATE = " AND r.is_current = TRUE AND r.id > ? ORDER BY r.is_current, r.state, r.id";

    Stream<ReportEntry> all() {
        return select.paged(REPORTS + "WHERE r.id > ? AND " + CURRENT + " ORDER BY r.id", 0, Entries::report);
    }

    Stream<ReportEntry> in(ReportState state) {
        return select.paged(REPORTS + "WHERE r.state = '" + state.label() + "'" + BY_STATE, 0, Entries::report);
    }

    Optional<ReportEntry> of(long reportId) {
        return select.list(REPORTS + "WHERE r.report_id = ? AND " + CURRENT, Entries::report, reportId).stream()
                .findAny();
    }

    Stream<TicketEntry> tickets(String condition) {
        return select.paged(
                """
                SELECT r.id, r.report_id, r.ticket_attempt_id, m.report_id IS NOT NULL AS replaces, p.report_key, p.url,
                       a.ticket, a.field_names, a.field_values
                FROM revision r
                LEFT JOIN export_mark m ON m.report_id = r.report_id
                LEFT JOIN report p ON p.id = r.report_id
                LEFT JOIN attempt a ON a.id = r.ticket_attempt_id
                WHERE %s AND r.state = 'resolved'""".formatted(condition) + BY_STATE,
                0,
                row -> new TicketEntry(
                        new TicketEntry.Mark(row.getLong("report_id"), row.getLong("ticket_attempt_id")),
                        row.getString("report_key"),
                        row.getString("url"),
                        ticket(row),
                        row.getBoolean("replaces")));
    }

    private static ReportEntry report(ResultSet row) throws SQLException {
        ReportState state = LowerCaseEnum.parse(ReportState.class, row.getString("state"));
        FailureKind kind = Select.kind(row);
        return new ReportEntry(
                row.getLong("report_id"),
                new ReportStatus(
                        row.getString("report_key"),
                        state,
                        state == ReportState.RESOLVED
                                ? new Resolved.Ok(ticket(row))
                                : kind == null ? null : new Resolved.Failure(kind, row.getString("reason"), List.of())),
                row.getString("title"),
                row.getString("url"),
                row.getString("origin"),
                row.getInt("number"),
                row.getBoolean("stale"),
                row.getLong("attempts"),
                row.getBigDecimal("cost_usd"),
                SqlValues.map(row, "label"));
    }

    private static Ticket ticket(ResultSet row) throws SQLException {
        return new Ticket(row.getString("ticket"), SqlValues.map(row, "field"));
    }
}
