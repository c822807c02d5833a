package dev.triage.db.ledger;

import dev.triage.db.jdbc.LockedDatabase;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.jdbc.Transactions;
import dev.triage.db.reports.AttemptCounter;
import dev.triage.db.reports.FilterSql;
import dev.triage.db.reports.FilterTime;
import dev.triage.db.reports.ReportIdLookup;
import dev.triage.db.reports.ReportRowMapper;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.PruneResult;
import dev.triage.ports.out.ReportStore;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Chooses, reopens and forgets the reports that a filter picks. */
final class JdbcReportStore implements ReportStore {
    private static final String STATUS =
            """
            SELECT (SELECT MAX(x.id) FROM attempt x
                    WHERE x.report_id = r.report_id AND x.revision_id = r.id AND x.kind = r.kind) AS failed_attempt_id,
            """ + ReportRowMapper.FROM_REVISION + "WHERE r.report_id = ? AND " + FilterSql.CURRENT_UNINDEXED;

    private final Transactions transactions;
    private final JdbcClient jdbc;
    private final LockedDatabase database;
    private final ReportActions actions;
    private final InstantSource clock;

    JdbcReportStore(Transactions transactions, LockedDatabase database, String actor, InstantSource clock) {
        this.transactions = transactions;
        this.jdbc = SqlValues.client(transactions.jdbc());
        this.database = database;
        this.clock = clock;
        this.actions = new ReportActions(transactions.jdbc(), actor, clock);
    }

    @Override
    public void choose(long runId, ReportFilter filter) {
        transactions.write(() -> choose(runId, new FilterSql(jdbc, FilterTime.at(clock.instant())).forUpdate(filter)));
    }

    @Override
    public long reopen(long runId, ReportFilter filter) {
        return transactions.write(() -> {
            FilterTime time = new RetryResumption(jdbc, clock).begin(runId, filter);
            String condition = new FilterSql(jdbc, time).forUpdate(filter);
            if (filter.namesReports()) {
                refusePruned(condition);
            }
            // Under a later task, even the tickets that the halted try made are stale.
            if (time.ownRuns().size() > 1
                    && !(filter.stale() && taskChangedAfter(time.ownRuns().get(1)))) {
                choose(runId, "r.chosen_by_run = " + time.ownRuns().get(1));
            }
            return actions.reopen(
                    condition + " AND r.chosen_by_run IS DISTINCT FROM " + runId, reasonFor(filter), runId, runId);
        });
    }

    @Override
    public Optional<ReportStatus> status(long reportId) {
        return transactions.read(() -> jdbc.sql(STATUS)
                .param(reportId)
                .query((row, number) ->
                        ReportRowMapper.status(row, ReportRowMapper.errorsOf(jdbc, row.getLong("failed_attempt_id"))))
                .optional());
    }

    @Override
    public int forget(ReportFilter named, @Nullable String note) {
        return transactions.write(() -> {
            Set<Long> ids = new ReportIdLookup(jdbc).oneEach(named);
            AttemptCounter.lock(transactions.jdbc());
            ids.forEach(new TextEraser(transactions.jdbc(), database)::eraseReport);
            ids.forEach(id -> actions.forget(id, note));
            return ids.size();
        });
    }

    private boolean taskChangedAfter(long runId) {
        return SqlValues.number(transactions.jdbc(), "SELECT COUNT(*) FROM task WHERE run_id > ?", runId) > 0;
    }

    @Override
    public PruneResult prune(Instant before, boolean dryRun) {
        return new TextPruner(transactions, database, actions.actor(), clock).prune(before, dryRun);
    }

    /** A filter passes over a pruned report, but somebody who names one expects a call. */
    private void refusePruned(String condition) {
        jdbc.sql("SELECT p.report_key FROM revision r LEFT JOIN report p ON p.id = r.report_id WHERE r.is_pruned AND "
                        + condition + " LIMIT 1")
                .query((row, number) -> row.getString(1))
                .optional()
                .ifPresent(key -> {
                    throw new InvalidInput("The text of " + key + " was pruned, so it cannot be sent again.");
                });
    }

    private int choose(long runId, String condition) {
        return jdbc.sql("UPDATE revision r SET chosen_by_run = ? WHERE " + condition)
                .param(runId)
                .update();
    }

    private static String reasonFor(ReportFilter filter) {
        String conditions = filter.conditions();
        if (conditions.isEmpty()) {
            return "by name";
        }
        if (filter.equals(ReportFilter.builder().stale(true).build())) {
            return "stale";
        }
        if (filter.equals(ReportFilter.builder().kinds(filter.kinds()).build())) {
            return "by kind";
        }
        return (filter.namesReports() ? "by name and filter: " : "by filter: ") + conditions;
    }
}
