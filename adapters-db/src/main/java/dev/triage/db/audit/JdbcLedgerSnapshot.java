package dev.triage.db.audit;

import dev.triage.db.jdbc.KeysetPaging;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.reports.LifecycleSql;
import dev.triage.db.reports.ReportIdLookup;
import dev.triage.db.review.ReviewTable;
import dev.triage.db.similar.DuplicatesQuery;
import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.Remedy;
import dev.triage.domain.health.RunOutcome;
import dev.triage.domain.review.ReviewSubject;
import dev.triage.domain.similar.Duplicates;
import dev.triage.ports.Feed;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.InputProblem;
import dev.triage.ports.audit.InputProblems;
import dev.triage.ports.audit.LedgerOverview;
import dev.triage.ports.audit.MessageBatchEntry;
import dev.triage.ports.audit.ReportBrief;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.ReportHistory;
import dev.triage.ports.audit.RunEntry;
import dev.triage.ports.audit.RunOutcomeCount;
import dev.triage.ports.audit.TicketEntry;
import dev.triage.ports.out.LedgerSnapshot;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Answers from one read-only transaction. */
record JdbcLedgerSnapshot(JdbcClient jdbc, boolean hasWriter, Instant now) implements LedgerSnapshot {

    @Override
    public LedgerOverview overview() {
        return new OverviewQuery(jdbc).overview();
    }

    @Override
    public Stream<ReportEntry> reports(ReportFilter filter) {
        return new ReportListQuery(jdbc, now).reports(filter, false);
    }

    @Override
    public Stream<ReportEntry> newestReports(ReportFilter filter) {
        return new ReportListQuery(jdbc, now).reports(filter, true);
    }

    @Override
    public List<Long> oneEach(ReportFilter named) {
        return List.copyOf(new ReportIdLookup(jdbc).oneEach(named));
    }

    @Override
    public Optional<ReviewSubject> reviewSubject(long reportId) {
        return new ReviewTable(jdbc).subject(reportId);
    }

    @Override
    public Stream<TicketEntry> tickets(ReportFilter filter) {
        return new ReportListQuery(jdbc, now).tickets(filter, null);
    }

    @Override
    public Stream<TicketEntry> ticketsNotExported(Feed feed, ReportFilter filter) {
        return new ReportListQuery(jdbc, now).tickets(filter, feed);
    }

    @Override
    public List<Long> idsOf(ReportFilter named) {
        return List.copyOf(new ReportIdLookup(jdbc).all(named));
    }

    @Override
    public List<Long> reportsWith(String key) {
        return new ReportIdLookup(jdbc).withKey(key);
    }

    @Override
    public boolean isOrigin(String file) {
        return jdbc.sql("SELECT id FROM report WHERE origin = ? LIMIT 1")
                .param(file)
                .query(ResultSet::next);
    }

    @Override
    public Optional<ReportHistory> history(long reportId) {
        return new ReportListQuery(jdbc, now).report(reportId).map(new ReportHistoryQuery(jdbc)::of);
    }

    @Override
    public List<ReportHistory> attemptHistories(List<Long> reportIds) {
        return new ReportHistoryQuery(jdbc).attemptsOf(new ReportListQuery(jdbc, now).reports(reportIds));
    }

    @Override
    public Stream<ReportBrief> briefs(ReportFilter filter, int pageSize) {
        return new ReportListQuery(jdbc, now).briefs(filter, pageSize);
    }

    @Override
    public List<RunOutcomeCount> runOutcomes() {
        return new RunOutcomeQuery(jdbc).counts();
    }

    @Override
    public Stream<RunEntry> runs() {
        return KeysetPaging.stream(
                jdbc,
                "SELECT run_id AS id, audit_runs.* FROM audit_runs WHERE run_id < ? ORDER BY run_id DESC",
                Long.MAX_VALUE,
                this::run);
    }

    @Override
    public InputProblems problemsSince(long runId, int most) {
        return new InputProblems(
                jdbc.sql("SELECT COUNT(*) FROM intake_problem WHERE run_id >= ?")
                        .param(runId)
                        .query((row, number) -> row.getLong(1))
                        .single(),
                jdbc.sql("""
                        SELECT run_id, file, line, message, remedy FROM intake_problem
                        WHERE run_id >= ? AND run_id = (SELECT MAX(run_id) FROM intake_problem) LIMIT ?""")
                        .params(runId, most)
                        .query((row, number) -> new InputProblem(
                                row.getLong(1),
                                row.getString(2),
                                row.getObject(3, Long.class),
                                row.getString(4),
                                row.getString(5) == null ? null : LowerCaseEnum.parse(Remedy.class, row.getString(5))))
                        .list());
    }

    @Override
    public List<MessageBatchEntry> openMessageBatches() {
        return jdbc.sql(
                        "SELECT batch_number, batch_id, requests - collected, sent_at FROM audit_batches WHERE is_open ORDER BY 1")
                .query((row, number) -> new MessageBatchEntry(
                        row.getLong(1), row.getString(2), row.getLong(3), SqlValues.instant(row, "sent_at")))
                .list();
    }

    @Override
    public int taskVersion() {
        return jdbc.sql(LifecycleSql.TASK_VERSION)
                .query((row, number) -> row.getInt(1))
                .single();
    }

    @Override
    public boolean hasAskedForDuplicates() {
        return new DuplicatesQuery(jdbc).wereAskedFor();
    }

    @Override
    public Duplicates duplicates() {
        return new DuplicatesQuery(jdbc).read();
    }

    @Override
    public Optional<String> schema() {
        return jdbc.sql("SELECT schema_json FROM task ORDER BY version DESC LIMIT 1")
                .query((row, number) -> row.getString(1))
                .optional();
    }

    private RunEntry run(ResultSet row, int number) throws SQLException {
        RunOutcome stored = LowerCaseEnum.parse(RunOutcome.class, row.getString("outcome"));
        RunOutcome outcome = stored == RunOutcome.RUNNING && !hasWriter ? RunOutcome.LOST : stored;
        return new RunEntry(
                row.getLong("run_id"),
                row.getString("command"),
                SqlValues.instant(row, "started_at"),
                row.getObject("ended_at") == null ? null : SqlValues.instant(row, "ended_at"),
                outcome,
                row.getLong("resolved"),
                row.getLong("retryable"),
                row.getLong("failed"),
                row.getLong("attempts"),
                row.getBigDecimal("cost_usd"),
                outcome == RunOutcome.RUNNING ? 0 : row.getLong("unrecorded_at_most"),
                row.getString("message"));
    }
}
