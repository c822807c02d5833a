package dev.triage.db.ledger;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.ReportText;
import dev.triage.domain.Request;
import dev.triage.domain.Task;
import dev.triage.domain.TokenUsage;
import dev.triage.domain.cost.CallSize;
import dev.triage.domain.cost.UsageForecast;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;

/** Reads the sizes and the usage of the latest calls that gave a ticket. */
record PastCallQuery(JdbcTemplate jdbc) {
    private static final int LATEST = 500;

    /** Very long reports are left out, so that the query stays quick. */
    private static final int LONGEST_TEXT = 50_000;

    List<UsageForecast.PastCall> of(boolean onAgent) {
        return jdbc.query(
                """
                SELECT a.model, a.input_tokens, a.output_tokens, a.cache_write_tokens, a.cache_read_tokens,
                k.schema_json, k.instructions, t.title, t.body, t.details
                FROM attempt a LEFT JOIN revision r ON r.id = a.revision_id LEFT JOIN revision_text t ON t.id = r.id
                LEFT JOIN task k ON k.version = a.task_version
                WHERE a.id > ? AND a.kind IS NULL AND a.input_tokens > 0 AND a.output_tokens >= 0
                AND (a.backend = 'agent') = ? AND COALESCE(r.text_length, 0) < ?
                AND (COALESCE(t.title, '') <> '' OR COALESCE(t.body, '') <> '')""",
                (row, number) -> pastCall(row),
                SqlValues.number(jdbc, "SELECT last_id FROM attempt_counter") - LATEST,
                onAgent,
                LONGEST_TEXT);
    }

    private static UsageForecast.PastCall pastCall(ResultSet row) throws SQLException {
        long written = row.getLong("cache_write_tokens");
        long read = row.getLong("cache_read_tokens");
        return new UsageForecast.PastCall(
                row.getString("model"),
                CallSize.of(
                        new Task(row.getString("schema_json"), row.getString("instructions")),
                        Request.of(new ReportText(
                                row.getString("title"), row.getString("body"), row.getString("details")))),
                new TokenUsage(
                        row.getLong("input_tokens") - written - read,
                        row.getLong("output_tokens"),
                        written,
                        read,
                        null));
    }
}
