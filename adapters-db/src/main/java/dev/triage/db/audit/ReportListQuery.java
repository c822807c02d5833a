package dev.triage.db.audit;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.reports.FilterSql;
import dev.triage.db.reports.LifecycleSql;
import dev.triage.db.reports.ReportRowMapper;
import dev.triage.domain.Ticket;
import dev.triage.domain.lifecycle.Staleness;
import dev.triage.domain.retry.ReportState;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.ports.Feed;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.ReportBrief;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.TicketEntry;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Lists reports and tickets along an index, so that a page costs the same in a ledger of any size. */
record ReportListQuery(JdbcClient jdbc, Instant now) {
    private static final String REPORTS = """
            SELECT r.number, v.reviewed, w.seen_ticket, CASE WHEN v.reviewed IS NOT NULL THEN a.ticket END AS answer,
                   r.ticket_task, (%s) AS task_version, p.url, p.origin, p.label_names, p.label_values, COALESCE(t.title, '') AS title, a.model,
                   p.created_at, p.status, p.is_closed, p.is_confidential, p.second_id,
                   (SELECT COUNT(*) FROM attempt x WHERE x.report_id = r.report_id) AS attempts,
                   (SELECT SUM(x.cost_usd) FROM attempt x WHERE x.report_id = r.report_id) AS cost_usd, %s
            LEFT JOIN review w ON w.report_id = r.report_id
            LEFT JOIN revision_text t ON t.id = r.id WHERE\s""".formatted(LifecycleSql.TASK_VERSION, ReportRowMapper.FROM_REVISION);

    private static final String BRIEFS = """
            SELECT p.is_closed, v.reviewed,
                   (SELECT MAX(x.run_id) FROM attempt x WHERE x.report_id = r.report_id AND x.revision_id = r.id) AS last_run,
            """ + ReportRowMapper.FROM_REVISION + "WHERE ";
    private static final String TICKETS =
            "SELECT r.ticket_attempt_id, v.digest, m.report_id IS NOT NULL AS replaces, p.url, "
                    + ReportRowMapper.FROM_REVISION
                    + "LEFT JOIN feed_mark m ON m.report_id = r.report_id AND m.feed = '%s' WHERE ";

    Stream<ReportEntry> reports(ReportFilter filter, boolean newestFirst) {
        return new RevisionPages<>(jdbc, now, newestFirst, RevisionPages.SCREENFUL, ReportListQuery::report)
                .of(REPORTS, filter)
                .filter(report -> filter.matchesWhere(report.status().ticket()));
    }

    Stream<ReportBrief> briefs(ReportFilter filter, int pageSize) {
        return new RevisionPages<>(
                        jdbc,
                        now,
                        true,
                        pageSize,
                        (row, number) -> new ReportBrief(
                                row.getLong("report_id"),
                                ReportRowMapper.status(row, List.of()),
                                row.getBoolean("is_closed"),
                                row.getBoolean("reviewed"),
                                row.getLong("last_run")))
                .of(BRIEFS, filter)
                .filter(report -> filter.matchesWhere(report.status().ticket()));
    }

    Optional<ReportEntry> report(long reportId) {
        return reports(List.of(reportId)).stream().findFirst();
    }

    /** In the order of the ids. */
    List<ReportEntry> reports(List<Long> reportIds) {
        Map<Long, ReportEntry> byId = jdbc
                .sql(REPORTS + "r.report_id = ANY(?) AND " + FilterSql.CURRENT_UNINDEXED)
                .param(reportIds.toArray(Long[]::new))
                .query(ReportListQuery::report)
                .list()
                .stream()
                .collect(Collectors.toMap(ReportEntry::id, report -> report));
        return reportIds.stream().flatMap(id -> Stream.ofNullable(byId.get(id))).toList();
    }

    /** With a feed, only those that it has not given. A feed's name has no character that SQL would need escaped. */
    Stream<TicketEntry> tickets(ReportFilter filter, @Nullable Feed feed) {
        String query = TICKETS.formatted(feed == null ? "" : feed.name())
                + (feed == null
                        ? ""
                        : "(m.attempt_id IS DISTINCT FROM r.ticket_attempt_id OR m.review_digest <> COALESCE(v.digest, 0)) AND ");
        if (!filter.allows(ReportState.RESOLVED)) {
            return Stream.empty();
        }
        return new RevisionPages<>(jdbc, now, false, RevisionPages.SCREENFUL, this::ticket)
                .of(
                        query,
                        filter.toBuilder().states(Set.of(ReportState.RESOLVED)).build())
                .filter(entry -> filter.matchesWhere(entry.ticket()));
    }

    private static ReportEntry report(ResultSet row, int number) throws SQLException {
        ReportStatus status = ReportRowMapper.status(row, List.of());
        return new ReportEntry(
                row.getLong("report_id"),
                status,
                row.getString("title"),
                row.getString("url"),
                row.getString("origin"),
                row.getInt("number"),
                Staleness.isStale(status.state(), row.getLong("ticket_task"), row.getLong("task_version")),
                row.getString("model"),
                row.getLong("attempts"),
                row.getBigDecimal("cost_usd"),
                SqlValues.map(row, "label"),
                ReportRowMapper.facts(row),
                row.getString("answer") == null
                        ? null
                        : new ReportEntry.ReviewEntry(
                                Ticket.of(row.getString("answer")),
                                Ticket.of(row.getString("seen_ticket")),
                                row.getBoolean("reviewed")));
    }

    private TicketEntry ticket(ResultSet row, int number) throws SQLException {
        long reportId = row.getLong("report_id");
        return new TicketEntry(
                new TicketEntry.ExportMark(reportId, row.getLong("ticket_attempt_id"), row.getLong("digest")),
                row.getString("report_key"),
                row.getString("url"),
                ReportRowMapper.ticket(row),
                row.getBoolean("replaces"),
                () -> report(reportId).orElseThrow());
    }
}
