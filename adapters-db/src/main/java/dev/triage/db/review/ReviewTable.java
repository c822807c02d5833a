package dev.triage.db.review;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.Ticket;
import dev.triage.domain.review.Decision;
import dev.triage.domain.review.Review;
import dev.triage.domain.review.ReviewSubject;
import dev.triage.domain.review.Signature;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The reviews in force. What they replaced is in {@code report_action}. */
public record ReviewTable(JdbcClient jdbc) {
    public Optional<Review> find(long reportId) {
        return jdbc.sql("SELECT seen_ticket, choice_fields FROM review WHERE report_id = ?")
                .param(reportId)
                .query((row, number) -> new Review(
                        Ticket.of(row.getString(1)), List.of(SqlValues.strings(row.getArray(2))), decisions(reportId)))
                .optional();
    }

    public Optional<ReviewSubject> subject(long reportId) {
        return jdbc.sql("""
                SELECT p.report_key, a.ticket, a.task_version, t.schema_json,
                       (SELECT schema_json FROM task ORDER BY version DESC LIMIT 1),
                       (SELECT MAX(acted_at) FROM report_action x WHERE x.report_id = p.id AND x.action = 'undo') AS undone_at
                FROM revision r
                LEFT JOIN report p ON p.id = r.report_id
                LEFT JOIN attempt a ON a.id = r.ticket_attempt_id
                LEFT JOIN task t ON t.version = a.task_version
                WHERE r.report_id = ? AND a.ticket IS NOT NULL ORDER BY r.is_current DESC, a.id DESC LIMIT 1""")
                .param(reportId)
                .query((row, number) -> new ReviewSubject(
                        reportId,
                        row.getString(1),
                        Ticket.of(row.getString(2)),
                        row.getInt(3),
                        row.getString(4),
                        row.getString(5),
                        answers(reportId),
                        find(reportId).orElse(null),
                        row.getObject("undone_at") == null ? null : SqlValues.instant(row, "undone_at")))
                .optional();
    }

    List<Long> reportIds() {
        return jdbc.sql("SELECT report_id FROM review")
                .query((row, number) -> row.getLong(1))
                .list();
    }

    void put(long reportId, Review review) {
        remove(reportId);
        jdbc.sql("INSERT INTO review (report_id, seen_ticket, choice_fields) VALUES (?, ?, ?)")
                .params(reportId, review.seen().json(), review.choiceFields().toArray(String[]::new))
                .update();
        for (Decision decision : review.decisions()) {
            Signature by = decision.signature();
            jdbc.sql("""
                    INSERT INTO review_decision (report_id, field, value_json, field_value, model_value, lapsed_in_task,
                    actor, note, reviewed_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""")
                    .params(SqlValues.row(
                            reportId,
                            decision.field(),
                            decision.json(),
                            decision.value(),
                            decision.modelValue(),
                            decision.lapsedInTask(),
                            by.actor(),
                            by.note(),
                            SqlValues.time(by.at())))
                    .update();
        }
    }

    boolean remove(long reportId) {
        jdbc.sql("DELETE FROM review_decision WHERE report_id = ?")
                .param(reportId)
                .update();
        return jdbc.sql("DELETE FROM review WHERE report_id = ?")
                        .param(reportId)
                        .update()
                > 0;
    }

    private List<Decision> decisions(long reportId) {
        return jdbc.sql("SELECT * FROM review_decision WHERE report_id = ? ORDER BY reviewed_at, field")
                .param(reportId)
                .query((row, number) -> new Decision(
                        row.getString("field"),
                        row.getString("value_json"),
                        row.getString("model_value"),
                        new Signature(
                                row.getString("actor"), SqlValues.instant(row, "reviewed_at"), row.getString("note")),
                        row.getObject("lapsed_in_task", Integer.class)))
                .list();
    }

    private List<Ticket> answers(long reportId) {
        return jdbc.sql("SELECT ticket FROM attempt WHERE report_id = ? AND ticket IS NOT NULL")
                .param(reportId)
                .query((row, number) -> Ticket.of(row.getString(1)))
                .list();
    }
}
