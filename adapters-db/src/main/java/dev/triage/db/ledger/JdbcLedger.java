package dev.triage.db.ledger;

import dev.triage.db.LockedDatabase;
import dev.triage.db.intake.JdbcIntakeStore;
import dev.triage.db.jdbc.Transactions;
import dev.triage.db.messagebatch.JdbcMessageBatchStore;
import dev.triage.domain.Task;
import dev.triage.domain.health.RunOutcome;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.FailureHistory;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.RunTotals;
import dev.triage.ports.out.AttemptStore;
import dev.triage.ports.out.DueQueue;
import dev.triage.ports.out.DueScope;
import dev.triage.ports.out.IntakeStore;
import dev.triage.ports.out.JobDatabase;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.MessageBatchStore;
import dev.triage.ports.out.ReportStore;
import dev.triage.ports.out.RunStore;
import dev.triage.ports.out.TaskStore;
import java.math.BigDecimal;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Makes each call one transaction, on disk before it returns. */
public final class JdbcLedger implements Ledger, RunStore, TaskStore, ReportStore, DueQueue, AttemptStore {
    private final LockedDatabase database;
    private final JdbcTemplate jdbc;
    private final Transactions transactions;
    private final Runs runs;
    private final Tasks tasks;
    private final JdbcIntakeStore admissions;
    private final DueReports due;
    private final Attempts attempts;
    private final Actions actions;
    private final MessageBatchStore batches;

    /** The actor is who runs and actions are put down to. */
    public JdbcLedger(LockedDatabase database, String actor, InstantSource clock) {
        this.database = database;
        this.transactions = new Transactions(database);
        this.jdbc = transactions.jdbc();
        this.runs = new Runs(jdbc, actor, clock);
        this.actions = new Actions(jdbc, actor, clock);
        this.tasks = new Tasks(jdbc, actions, clock);
        this.admissions = new JdbcIntakeStore(transactions);
        this.due = new DueReports(jdbc);
        this.attempts = new Attempts(jdbc, runs, tasks);
        this.batches = new JdbcMessageBatchStore(jdbc, new BatchHost(), clock);
    }

    @Override
    public Optional<Task> current() {
        return read(tasks::current);
    }

    @Override
    public int adopt(Task task, long runId) {
        return write(() -> tasks.adopt(task, runId));
    }

    @Override
    public long start(String command) {
        return write(() -> {
            actions.restoreUnreplacedTickets();
            return runs.start(command);
        });
    }

    @Override
    public void expectCalls(long runId, long unrecordedAtMost) {
        write(() -> runs.expectCalls(runId, unrecordedAtMost));
    }

    @Override
    public Optional<String> lastModel() {
        return read(attempts::lastModel);
    }

    @Override
    public void recordProbe(long runId, @Nullable BigDecimal cost) {
        write(() -> runs.countProbe(runId, cost));
    }

    @Override
    public Tally tally(long runId) {
        return read(() -> runs.tally(runId));
    }

    @Override
    public RunTotals finish(long runId, RunOutcome outcome, @Nullable String message) {
        return write(() -> {
            actions.restoreUnreplacedTickets();
            return runs.finish(runId, outcome, message);
        });
    }

    @Override
    public void choose(long runId, ReportFilter choice) {
        write(() -> actions.choose(runId, choice));
    }

    @Override
    public long reopen(long runId, ReportFilter choice) {
        return write(() -> actions.reopen(runId, choice));
    }

    @Override
    public long count(DueScope scope) {
        return read(() -> due.count(scope));
    }

    @Override
    public List<DueScope> split(DueScope scope, int parts) {
        return read(() -> due.split(scope, parts));
    }

    @Override
    public List<DueReport> page(DueScope scope, long afterRevisionId) {
        return read(() -> due.page(scope, afterRevisionId));
    }

    @Override
    public List<AttemptOutcome> record(List<AttemptOutcome> outcomes) {
        return write(() -> attempts.record(outcomes));
    }

    @Override
    public RunStore runs() {
        return this;
    }

    @Override
    public TaskStore tasks() {
        return this;
    }

    @Override
    public IntakeStore intake() {
        return admissions;
    }

    @Override
    public ReportStore reports() {
        return this;
    }

    @Override
    public DueQueue due() {
        return this;
    }

    @Override
    public AttemptStore attempts() {
        return this;
    }

    @Override
    public JobDatabase jobDatabase() {
        return database;
    }

    @Override
    public void close() {
        database.close();
    }

    @Override
    public MessageBatchStore messageBatches() {
        return batches;
    }

    @Override
    public Optional<ReportStatus> status(long reportId) {
        return read(() -> attempts.status(reportId));
    }

    @Override
    public int forget(ReportFilter reports) {
        return write(() -> actions.forget(reports, database::eraseDeletedRows));
    }

    @Override
    public <T> T rehearse(Supplier<T> work) {
        return transactions.rollBack(work);
    }

    private <T> T write(Supplier<T> work) {
        return transactions.write(work);
    }

    private <T> T read(Supplier<T> work) {
        return transactions.read(work);
    }

    private final class BatchHost implements JdbcMessageBatchStore.Host {
        @Override
        public <T> T reading(Supplier<T> work) {
            return read(work);
        }

        @Override
        public <T> T writing(Supplier<T> work) {
            return write(work);
        }

        @Override
        public Map<Long, FailureHistory> histories(Long[] revisionIds, int taskVersion) {
            return due.histories(revisionIds, taskVersion);
        }

        @Override
        public List<AttemptOutcome> record(List<AttemptOutcome> outcomes, Set<Long> editedRevisions) {
            return attempts.record(outcomes, editedRevisions);
        }
    }
}
