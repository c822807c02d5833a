package dev.triage.db.review;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.TextDigest;
import dev.triage.domain.Ticket;
import dev.triage.domain.review.Review;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * The model's answers with the people's values laid over them. They are stored, because the views cannot merge JSON in SQL
 * that both databases run. Whoever writes here holds the lock of {@link AttemptCounter}.
 */
public record ReviewedTicketTable(JdbcClient jdbc) {
    private record StoredAnswer(long attemptId, long revisionId, int taskVersion, Ticket ticket) {}

    /** Call it once new answers are stored. Gives the tickets of those that have a review, by revision id. */
    public Map<Long, Ticket> followAnswers(Long[] reportIds) {
        Map<Long, Ticket> tickets = new HashMap<>();
        jdbc.sql("SELECT report_id FROM review WHERE report_id = ANY(?)")
                .param(reportIds)
                .query((row, number) -> row.getLong(1))
                .list()
                .forEach(id ->
                        tickets.putAll(write(id, new ReviewTable(jdbc).find(id).orElseThrow())));
        return tickets;
    }

    /** For each text of the report, since it may go back to an earlier one. */
    Map<Long, Ticket> write(long reportId, Review review) {
        remove(reportId);
        Map<Long, Ticket> tickets = new HashMap<>();
        for (StoredAnswer answer : answers(reportId)) {
            Ticket ticket = review.over(answer.ticket(), answer.taskVersion());
            jdbc.sql("""
                    INSERT INTO reviewed_ticket (attempt_id, report_id, revision_id, ticket, field_names, field_values, digest, reviewed)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?)""")
                    .params(
                            answer.attemptId(),
                            reportId,
                            answer.revisionId(),
                            ticket.json(),
                            SqlValues.names(ticket.fields()),
                            SqlValues.values(ticket.fields()),
                            ticket.equals(answer.ticket()) ? 0 : TextDigest.of(ticket.json()),
                            review.covers(ticket))
                    .update();
            tickets.put(answer.revisionId(), ticket);
        }
        return tickets;
    }

    void remove(long reportId) {
        jdbc.sql("DELETE FROM reviewed_ticket WHERE report_id = ?")
                .param(reportId)
                .update();
    }

    Map<Long, Ticket> reviewed() {
        Map<Long, Ticket> tickets = new TreeMap<>();
        jdbc.sql("""
                SELECT v.report_id, v.ticket FROM reviewed_ticket v LEFT JOIN revision r ON r.id = v.revision_id
                WHERE v.reviewed AND r.is_current AND r.state = 'resolved'""").query((RowCallbackHandler) row -> tickets.put(row.getLong(1), Ticket.of(row.getString(2))));
        return tickets;
    }

    private List<StoredAnswer> answers(long reportId) {
        return jdbc.sql("""
                SELECT a.id, r.id, a.task_version, a.ticket FROM revision r LEFT JOIN attempt a ON a.id = r.ticket_attempt_id
                WHERE r.report_id = ? AND a.ticket IS NOT NULL""")
                .param(reportId)
                .query((row, number) ->
                        new StoredAnswer(row.getLong(1), row.getLong(2), row.getInt(3), Ticket.of(row.getString(4))))
                .list();
    }
}
