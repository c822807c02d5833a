package dev.triage.db.reports;

import dev.triage.db.jdbc.KeysetPaging;
import dev.triage.domain.TextDigest;
import dev.triage.domain.lifecycle.Staleness;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.ports.ReportFilter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Translates a {@link ReportFilter} into a condition. Only numbers and our own names go into its text. */
public final class FilterSql {
    public static final String CURRENT = "r.is_current = TRUE";

    /** Hides the column from the planner, which would else take the index by state and sort all of it for each page. */
    public static final String CURRENT_UNINDEXED = "COALESCE(r.is_current, FALSE)";

    private final JdbcClient jdbc;
    private final FilterTime time;

    private record SampledReport(long keyDigest, long reportId) {}

    public FilterSql(JdbcClient jdbc, FilterTime time) {
        this.jdbc = jdbc;
        this.time = time;
    }

    /** For a statement that changes reports: it picks exactly the filter's, and a key must name only one. */
    public String forUpdate(ReportFilter filter) {
        Collection<Long> named = new ReportIdLookup(jdbc).oneEach(filter);
        return filter.where().isEmpty() && filter.sample() == null
                ? condition(filter, named, CURRENT)
                : idIn(pickInJava(filter, named)) + " AND " + CURRENT;
    }

    /**
     * For a query that is read page by page. The caller adds a test for the current revision that suits its index, and
     * applies {@link ReportFilter#matchesWhere} to the rows.
     */
    public String forQuery(ReportFilter filter) {
        Collection<Long> named = new ReportIdLookup(jdbc).all(filter);
        return filter.sample() == null ? condition(filter, named, "TRUE") : idIn(pickInJava(filter, named));
    }

    private String condition(ReportFilter filter, Collection<Long> named, String revisions) {
        List<String> parts = new ArrayList<>();
        if (filter.namesReports()) {
            parts.add(idIn(named));
        }
        parts.add(revisions);
        if (!filter.kinds().isEmpty()) {
            parts.add(LifecycleSql.kindIs(filter.kinds()::contains));
        }
        if (!filter.states().isEmpty()) {
            parts.add(LifecycleSql.stateIs(filter.states()::contains));
        }
        if (filter.stale()) {
            parts.add(LifecycleSql.hasOldTicket(Staleness::isRedoneIn));
        }
        if (filter.open()) {
            parts.add("(SELECT NOT y.is_closed FROM report y WHERE y.id = r.report_id)");
        }
        if (filter.unreviewed()) {
            parts.add(
                    "r.state = 'resolved' AND NOT EXISTS (SELECT 1 FROM reviewed_ticket y WHERE y.attempt_id = r.ticket_attempt_id AND y.reviewed)");
        }
        if (filter.limitsLastAttempt()) {
            parts.add(new LastAttemptSql(jdbc, filter, time).condition());
        }
        return String.join(" AND ", parts);
    }

    /** Applies {@code where} and {@code sample}. A sample is the reports whose keys have the lowest digests. */
    private List<Long> pickInJava(ReportFilter filter, Collection<Long> named) {
        int size = filter.sample() == null ? Integer.MAX_VALUE : filter.sample();
        PriorityQueue<SampledReport> lowest = new PriorityQueue<>(Comparator.comparingLong(SampledReport::keyDigest)
                .thenComparingLong(SampledReport::reportId)
                .reversed());
        statuses(condition(filter, named, CURRENT_UNINDEXED))
                .filter(report -> filter.matchesWhere(report.getValue().ticket()))
                .forEach(report -> {
                    lowest.add(new SampledReport(TextDigest.of(report.getValue().key()), report.getKey()));
                    if (lowest.size() > size) {
                        lowest.remove();
                    }
                });
        return lowest.stream().map(SampledReport::reportId).sorted().toList();
    }

    private Stream<Map.Entry<Long, ReportStatus>> statuses(String condition) {
        return KeysetPaging.stream(
                jdbc,
                "SELECT " + ReportRowMapper.FROM_REVISION + " WHERE r.id > ? AND " + condition + " ORDER BY r.id",
                0,
                (row, number) -> Map.entry(row.getLong("report_id"), ReportRowMapper.status(row, List.of())));
    }

    private static String idIn(Collection<Long> reportIds) {
        return reportIds.isEmpty()
                ? "FALSE"
                : reportIds.stream().map(String::valueOf).collect(Collectors.joining(", ", "r.report_id IN (", ")"));
    }
}
