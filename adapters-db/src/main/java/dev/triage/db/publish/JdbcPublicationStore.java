package dev.triage.db.publish;

import static dev.triage.db.publish.PublicationRows.idIn;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.jdbc.Transactions;
import dev.triage.db.reports.FilterSql;
import dev.triage.db.reports.FilterTime;
import dev.triage.db.reports.ReportRowMapper;
import dev.triage.domain.FailureKind;
import dev.triage.domain.publish.HumanChange;
import dev.triage.domain.publish.IssueRecord;
import dev.triage.domain.publish.Publication;
import dev.triage.domain.publish.PublishState;
import dev.triage.domain.tracker.IssueWrite;
import dev.triage.domain.tracker.TrackerIssue;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.out.PublicationStore;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Only the holder of the ledger's lock writes these tables. */
public final class JdbcPublicationStore implements PublicationStore {
    private static final String RESOLVED = FilterSql.CURRENT_UNINDEXED + " AND COALESCE(r.state, '') = 'resolved'";

    private final Transactions transactions;
    private final JdbcClient jdbc;
    private final InstantSource clock;

    public JdbcPublicationStore(Transactions transactions, InstantSource clock) {
        this.transactions = transactions;
        this.jdbc = SqlValues.client(transactions.jdbc());
        this.clock = clock;
    }

    @Override
    public List<String> projects() {
        return transactions.read(() -> jdbc.sql("SELECT DISTINCT project FROM tracker_issue ORDER BY project")
                .query((row, number) -> row.getString(1))
                .list());
    }

    @Override
    public List<Long> candidates(Collection<String> projects, ReportFilter filter) {
        String query = """
                SELECT i.report_id FROM tracker_issue i
                LEFT JOIN revision r ON r.report_id = i.report_id
                LEFT JOIN report p ON p.id = i.report_id
                WHERE i.project = ANY (?) AND %s AND %s
                  AND (NOT i.closed OR EXISTS (SELECT 1 FROM publication w WHERE w.report_id = i.report_id))
                ORDER BY i.state = 'failed', p.created_at DESC, LENGTH(i.issue_id) DESC, i.issue_id DESC""";
        return transactions.read(() -> jdbc.sql(query.formatted(
                        RESOLVED,
                        filter.picksAll()
                                ? "TRUE"
                                : new FilterSql(jdbc, FilterTime.at(clock.instant())).forUpdate(filter)))
                .param(projects.toArray(String[]::new))
                .query((row, number) -> row.getLong(1))
                .list());
    }

    @Override
    public List<PublishCandidate> load(List<Long> reportIds) {
        return transactions.read(() -> {
            PublicationRows rows = new PublicationRows(jdbc);
            String these = idIn("report_id", reportIds);
            var publications = rows.publications(reportIds);
            var changes = rows.changes(reportIds);
            var reviews = rows.byReport(
                    "SELECT * FROM review_decision WHERE field IS NOT NULL AND note IS DISTINCT FROM '" + TRACKER_NOTE
                            + "' AND " + these,
                    (row, number) -> Map.entry(row.getString("field"), SqlValues.instant(row, "reviewed_at")));
            var undone = rows.byReport(
                    "SELECT * FROM report_action WHERE action = 'undo' AND " + these,
                    (row, number) -> SqlValues.instant(row, "acted_at"));
            var candidates = rows.byReport(
                    "SELECT i.project, i.issue_id, i.closed, i.issue_values, i.state AS publish_state, "
                            + ReportRowMapper.FROM_REVISION
                            + "LEFT JOIN tracker_issue i ON i.report_id = r.report_id WHERE i.project IS NOT NULL AND "
                            + RESOLVED + " AND r." + these,
                    (row, number) -> {
                        long id = row.getLong("report_id");
                        return new PublishCandidate(
                                id,
                                row.getString("report_key"),
                                ReportRowMapper.ticket(row),
                                reviews.getOrDefault(id, List.of()).stream()
                                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)),
                                undone.getOrDefault(id, List.of()).stream()
                                        .max(Instant::compareTo)
                                        .orElse(null),
                                new IssueRecord(
                                        PublicationRows.issue(row),
                                        publications.getOrDefault(id, List.of()),
                                        changes.getOrDefault(id, List.of())),
                                PublicationRows.state(row));
                    });
            return reportIds.stream()
                    .flatMap(id -> candidates.getOrDefault(id, List.of()).stream())
                    .toList();
        });
    }

    @Override
    public Optional<String> openlyKnownAs(String project, String key) {
        return transactions.read(() -> jdbc.sql("""
                        SELECT i.issue_id FROM report p LEFT JOIN tracker_issue i ON i.report_id = p.id
                        WHERE p.report_key = ? AND NOT p.is_confidential AND i.project = ? LIMIT 1""")
                .params(key, project)
                .query((row, number) -> row.getString(1))
                .optional());
    }

    @Override
    public void observe(long reportId, TrackerIssue issue, List<Publication> settled, List<HumanChange> changes) {
        transactions.write(() -> {
            complete(reportId, issue, settled, null);
            for (HumanChange change : changes) {
                update("DELETE FROM human_change WHERE report_id = ? AND group_name = ?", reportId, change.group());
                update(
                        "INSERT INTO human_change VALUES (?, ?, ?, ?, ?, ?)",
                        reportId,
                        change.group(),
                        PublicationRows.array(change.values()),
                        change.events(),
                        change.lastPublication(),
                        SqlValues.time(change.at()));
            }
            return changes;
        });
    }

    @Override
    public List<Publication> intend(long runId, long reportId, List<IssueWrite> writes, String author, Instant at) {
        return transactions.write(() -> {
            long id = SqlValues.number(transactions.jdbc(), "SELECT MAX(id) FROM publication");
            List<Publication> intents = new ArrayList<>();
            for (IssueWrite write : writes) {
                intents.add(new Publication(++id, write, author, at, null, null));
                update(
                        "INSERT INTO publication (id, report_id, run_id, action, detail, author, written_at, retryable) VALUES (?, ?, ?, ?, ?, ?, ?, TRUE)",
                        id,
                        reportId,
                        runId,
                        write.action().label(),
                        write.detail(),
                        author,
                        SqlValues.time(at));
            }
            return intents;
        });
    }

    @Override
    public void complete(long reportId, TrackerIssue issue, List<Publication> publications, @Nullable String reason) {
        transactions.write(() -> {
            new IssueLinker(transactions.jdbc()).put(Map.of(reportId, issue));
            for (Publication publication : publications) {
                FailureKind kind = publication.kind();
                update(
                        "UPDATE publication SET ok = ?, kind = ?, retryable = ?, reason = COALESCE(?, reason) WHERE id = ?",
                        publication.ok(),
                        kind == null ? null : kind.label(),
                        kind != null && kind.retryable(),
                        publication.done() ? null : reason,
                        publication.id());
            }
            return publications;
        });
    }

    @Override
    public void mark(Map<Long, PublishState> states) {
        if (!states.isEmpty()) {
            transactions.write(() -> SqlValues.batchUpdate(
                    transactions.jdbc(),
                    "UPDATE tracker_issue SET state = ? WHERE report_id = ?",
                    states.entrySet().stream()
                            .map(state -> SqlValues.row(state.getValue().label(), state.getKey()))
                            .toList()));
        }
    }

    @Override
    public void unlink(long reportId) {
        transactions.write(() -> update("DELETE FROM tracker_issue WHERE report_id = ?", reportId));
    }

    private int[] update(String statement, @Nullable Object... values) {
        return SqlValues.batchUpdate(transactions.jdbc(), statement, List.<@Nullable Object[]>of(values));
    }
}
