package dev.triage.db.similar;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.PromptContext;
import dev.triage.domain.ShownReport;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.similar.Match;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;

/** Reads the other reports that prompts show. */
public record PromptContextQuery(JdbcTemplate jdbc) {
    static final String CANDIDATE = "candidate";
    static final String EXAMPLE = "example";

    /** SQL counts characters differently on each database, so it only cuts roughly. */
    private static final String SHOWN = """
            p.report_key, p.is_closed, LEFT(t.title, %1$d) AS title, LEFT(t.body, %1$d) AS body, v.field_names, v.field_values,
            t.id IS NOT NULL AND NOT p.is_confidential AS showable, COALESCE(v.reviewed, FALSE) AS reviewed""".formatted(2 * ShownReport.BODY_LENGTH + 1);

    private static final String JOINS = """
             LEFT JOIN report p ON p.id = r.report_id LEFT JOIN revision_text t ON t.id = r.id
            LEFT JOIN reviewed_ticket v ON v.attempt_id = r.ticket_attempt_id\s""";

    /** For the run that is going. A report that may no longer be shown is left out. */
    public List<DueReport> addToDue(List<DueReport> reports) {
        return addTo(reports, "(SELECT MAX(id) FROM run)", false);
    }

    /** For a message batch: all that it was sent with, whatever has become of those reports since. */
    public List<DueReport> addToSent(List<DueReport> reports, long sentByRun) {
        return addTo(reports, Long.toString(sentByRun), true);
    }

    PromptContext ofExamples(List<Match> matches) {
        List<ShownReport> examples = new ArrayList<>();
        for (Match match : matches) {
            jdbc.query(
                    "SELECT " + SHOWN + " FROM revision r" + JOINS + "WHERE r.id = ?",
                    (RowCallbackHandler) row -> {
                        if (row.getBoolean("showable") && row.getBoolean("reviewed")) {
                            examples.add(shown(match.revisionId(), match.score(), row));
                        }
                    },
                    match.revisionId());
        }
        return new PromptContext(null, examples);
    }

    /** The rows of {@code attempt_similar} for one attempt. */
    public static List<@Nullable Object[]> rowsOf(long attemptId, PromptContext context) {
        List<@Nullable Object[]> rows = new ArrayList<>();
        Map.of(
                        CANDIDATE,
                        Objects.requireNonNullElse(context.candidates(), List.<ShownReport>of()),
                        EXAMPLE,
                        context.examples())
                .forEach((role, shown) -> {
                    for (int i = 0; i < shown.size(); i++) {
                        rows.add(SqlValues.row(
                                attemptId,
                                role,
                                i + 1,
                                shown.get(i).revisionId(),
                                shown.get(i).score()));
                    }
                });
        return rows;
    }

    private List<DueReport> addTo(List<DueReport> reports, String runId, boolean sent) {
        boolean duplicates = SqlValues.number(jdbc, "SELECT COUNT(*) FROM run WHERE duplicates AND id = " + runId) > 0;
        long examples = SqlValues.number(jdbc, "SELECT MAX(examples) FROM run WHERE id = " + runId);
        if (!duplicates && examples == 0) {
            return reports;
        }
        Map<Long, List<ShownReport>> candidates = new HashMap<>();
        Map<Long, List<ShownReport>> reviewed = new HashMap<>();
        jdbc.query(
                "SELECT s.revision_id, s.role, s.similar_revision_id, s.score, " + SHOWN
                        + " FROM due_similar s LEFT JOIN revision r ON r.id = s.similar_revision_id" + JOINS
                        + "WHERE s.revision_id = ANY(?) ORDER BY s.place",
                statement -> statement.setObject(
                        1, reports.stream().map(DueReport::revisionId).toArray(Long[]::new)),
                (RowCallbackHandler) row -> {
                    boolean candidate = row.getString("role").equals(CANDIDATE);
                    if (sent || (row.getBoolean("showable") && (candidate || row.getBoolean("reviewed")))) {
                        (candidate ? candidates : reviewed)
                                .computeIfAbsent(row.getLong("revision_id"), id -> new ArrayList<>())
                                .add(shown(row.getLong("similar_revision_id"), row.getDouble("score"), row));
                    }
                });
        return reports.stream()
                .map(report -> report.showing(new PromptContext(
                        duplicates ? candidates.getOrDefault(report.revisionId(), List.of()) : null,
                        reviewed.getOrDefault(report.revisionId(), List.of()).stream()
                                .limit(examples)
                                .toList())))
                .toList();
    }

    private static ShownReport shown(long revisionId, double score, ResultSet row) throws SQLException {
        return new ShownReport(
                revisionId,
                score,
                row.getString("report_key"),
                row.getBoolean("is_closed"),
                Objects.toString(row.getString("title"), ""),
                Objects.toString(row.getString("body"), ""),
                SqlValues.map(row, "field"));
    }
}
