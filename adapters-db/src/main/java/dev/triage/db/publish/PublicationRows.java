package dev.triage.db.publish;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.FailureKind;
import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.publish.HumanChange;
import dev.triage.domain.publish.Publication;
import dev.triage.domain.publish.PublishState;
import dev.triage.domain.tracker.IssueField;
import dev.triage.domain.tracker.IssueValue;
import dev.triage.domain.tracker.IssueWrite;
import dev.triage.domain.tracker.TrackerIssue;
import dev.triage.domain.tracker.WriteAction;
import dev.triage.ports.audit.PublicationEntry;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads the rows of {@code tracker_issue}, {@code publication} and {@code human_change}. */
public record PublicationRows(JdbcClient jdbc) {
    /** A closed issue waits for nothing. */
    private static final String STATE = "CASE WHEN closed AND state <> 'published' THEN 'none' ELSE state END";

    /** Issues by state. Empty if no report was read from a tracker. */
    public Map<PublishState, Long> counts() {
        Map<PublishState, Long> counts = new EnumMap<>(PublishState.class);
        jdbc.sql("SELECT publish_state, COUNT(*) FROM (SELECT " + STATE
                        + " AS publish_state FROM tracker_issue) i GROUP BY publish_state")
                .query(row -> {
                    counts.put(state(row), row.getLong(2));
                });
        return counts;
    }

    public PublishState stateOf(long reportId) {
        return jdbc.sql("SELECT " + STATE + " AS publish_state FROM tracker_issue WHERE report_id = ?")
                .param(reportId)
                .query((row, number) -> state(row))
                .optional()
                .orElse(PublishState.NONE);
    }

    /** Oldest first. */
    public List<PublicationEntry> entriesOf(long reportId) {
        return jdbc.sql("SELECT * FROM publication WHERE report_id = ? AND detail IS NOT NULL ORDER BY id")
                .param(reportId)
                .query((row, number) ->
                        new PublicationEntry(publication(row), row.getLong("run_id"), row.getString("reason")))
                .list();
    }

    Map<Long, List<Publication>> publications(Collection<Long> reportIds) {
        return byReport(
                "SELECT * FROM publication WHERE detail IS NOT NULL AND " + idIn("report_id", reportIds)
                        + " ORDER BY id",
                (row, number) -> publication(row));
    }

    Map<Long, List<HumanChange>> changes(Collection<Long> reportIds) {
        return byReport(
                "SELECT * FROM human_change WHERE " + idIn("report_id", reportIds),
                (row, number) -> new HumanChange(
                        row.getString("group_name"),
                        values(row),
                        row.getInt("events"),
                        row.getLong("last_publication"),
                        SqlValues.instant(row, "changed_at")));
    }

    <T> Map<Long, List<T>> byReport(String query, RowMapper<T> mapper) {
        Map<Long, List<T>> rows = new HashMap<>();
        jdbc.sql(query).query(row -> {
            rows.computeIfAbsent(row.getLong("report_id"), id -> new ArrayList<>())
                    .add(mapper.mapRow(row, 0));
        });
        return rows;
    }

    static String idIn(String column, Collection<Long> ids) {
        return ids.isEmpty()
                ? "FALSE"
                : ids.stream().map(String::valueOf).collect(Collectors.joining(", ", column + " IN (", ")"));
    }

    static TrackerIssue issue(ResultSet row) throws SQLException {
        return new TrackerIssue(
                row.getString("project"), row.getString("issue_id"), row.getBoolean("closed"), values(row));
    }

    static PublishState state(ResultSet row) throws SQLException {
        return LowerCaseEnum.parse(PublishState.class, row.getString("publish_state"));
    }

    static String[] array(Set<IssueValue> values) {
        return values.stream()
                .map(value -> value.field().label() + ":" + value.name())
                .sorted()
                .toArray(String[]::new);
    }

    private static Set<IssueValue> values(ResultSet row) throws SQLException {
        return Stream.of(SqlValues.strings(row.getArray("issue_values")))
                .map(text -> text.split(":", 2))
                .map(parts -> new IssueValue(LowerCaseEnum.parse(IssueField.class, parts[0]), parts[1]))
                .collect(Collectors.toSet());
    }

    private static Publication publication(ResultSet row) throws SQLException {
        String kind = row.getString("kind");
        return new Publication(
                row.getLong("id"),
                new IssueWrite(
                        LowerCaseEnum.parse(WriteAction.class, row.getString("action")), row.getString("detail")),
                row.getString("author"),
                SqlValues.instant(row, "written_at"),
                row.getObject("ok", Boolean.class),
                kind == null ? null : LowerCaseEnum.parse(FailureKind.class, kind));
    }
}
