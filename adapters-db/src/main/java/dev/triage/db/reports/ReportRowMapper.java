package dev.triage.db.reports;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.FailureKind;
import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.Resolved;
import dev.triage.domain.Ticket;
import dev.triage.domain.intake.TrackerFacts;
import dev.triage.domain.retry.ReportState;
import dev.triage.domain.retry.ReportStatus;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads a report's status, ticket and failure from rows. */
public final class ReportRowMapper {
    /** The columns that {@link #status} needs, and their tables. The ticket has the people's values. Outer joins fix H2's order of tables. */
    public static final String FROM_REVISION = """
            r.id, r.report_id, r.state, r.kind, r.reason, p.report_key, COALESCE(v.ticket, a.ticket) AS ticket,
            COALESCE(v.field_names, a.field_names) AS field_names, COALESCE(v.field_values, a.field_values) AS field_values
            FROM revision r
            LEFT JOIN report p ON p.id = r.report_id
            LEFT JOIN attempt a ON a.id = r.ticket_attempt_id
            LEFT JOIN reviewed_ticket v ON v.attempt_id = r.ticket_attempt_id
            """;

    private ReportRowMapper() {}

    /** The errors go to the report's failure, if it has one. */
    public static ReportStatus status(ResultSet row, List<String> errors) throws SQLException {
        String key = row.getString("report_key");
        ReportState state = LowerCaseEnum.parse(ReportState.class, row.getString("state"));
        if (state == ReportState.RESOLVED) {
            return ReportStatus.resolved(key, ticket(row));
        }
        FailureKind kind = kind(row);
        return new ReportStatus(
                key, state, kind == null ? null : new Resolved.Failure(kind, row.getString("reason"), errors));
    }

    public static TrackerFacts facts(ResultSet row) throws SQLException {
        OffsetDateTime created = row.getObject("created_at", OffsetDateTime.class);
        return new TrackerFacts(
                row.getString("status"),
                row.getBoolean("is_closed"),
                row.getBoolean("is_confidential"),
                created == null ? null : created.toInstant(),
                row.getString("second_id"));
    }

    public static Ticket ticket(ResultSet row) throws SQLException {
        return new Ticket(row.getString("ticket"), SqlValues.map(row, "field"));
    }

    public static @Nullable FailureKind kind(ResultSet row) throws SQLException {
        String kind = row.getString("kind");
        return kind == null ? null : LowerCaseEnum.parse(FailureKind.class, kind);
    }

    public static List<String> errorsOf(JdbcClient jdbc, long attemptId) {
        return jdbc.sql("SELECT message FROM attempt_error WHERE attempt_id = ? ORDER BY seq")
                .param(attemptId)
                .query((row, number) -> row.getString(1))
                .list();
    }
}
