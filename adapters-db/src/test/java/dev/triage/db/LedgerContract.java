package dev.triage.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.db.audit.JdbcAudit;
import dev.triage.db.jdbc.Database;
import dev.triage.db.jdbc.HeldLock;
import dev.triage.db.jdbc.LockedDatabase;
import dev.triage.db.jdbc.Migrations;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.ledger.JdbcLedger;
import dev.triage.db.search.MemoryIndex;
import dev.triage.domain.FailureKind;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.RawResponse;
import dev.triage.domain.Reply;
import dev.triage.domain.ReportText;
import dev.triage.domain.Resolved;
import dev.triage.domain.Task;
import dev.triage.domain.Ticket;
import dev.triage.domain.TokenUsage;
import dev.triage.domain.cost.Price;
import dev.triage.domain.health.RunOutcome;
import dev.triage.domain.intake.Checkpoint;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.ReportChange;
import dev.triage.domain.lifecycle.Staleness;
import dev.triage.domain.messagebatch.MessageBatchState;
import dev.triage.domain.messagebatch.MessageBatchSubmission;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.domain.retry.Attempt;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.AttemptPurpose;
import dev.triage.domain.retry.AttemptSetup;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.ReportState;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.domain.retry.RetryPolicy;
import dev.triage.ports.Feed;
import dev.triage.ports.LedgerBusyException;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.RunEntry;
import dev.triage.ports.audit.RunTotals;
import dev.triage.ports.audit.TicketEntry;
import dev.triage.ports.out.DueScope;
import dev.triage.ports.out.IntakeStore.Admission;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.LedgerSnapshot;
import dev.triage.ports.out.MessageBatchStore;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** What a ledger does, on any database. */
public abstract class LedgerContract {
    protected static final Instant T0 = Instant.parse("2027-01-02T03:00:00Z");
    private static final RetryPolicy POLICY = new RetryPolicy(3, 9, 2, Duration.ofMinutes(10));
    private static final Task OTHER_TASK = new Task(Task.BUILT_IN.schema(), "Be brief.");

    protected Database database;
    protected LockedDatabase locked;
    protected Ledger ledger;
    protected AttemptSetup run;

    /** A place with no ledger in it yet. */
    protected abstract Database newDatabase();

    protected Database.Role readerRole() {
        return Database.Role.AUDITOR;
    }

    @BeforeEach
    void open() {
        database = newDatabase();
        lock();
        startRun(Task.BUILT_IN);
    }

    @AfterEach
    void close() {
        if (locked != null) {
            locked.close();
            locked = null;
        }
    }

    @Test
    void aTicketIsStoredWithItsAttemptFieldsAndCost() {
        admit(report("A", "one", 0));
        answer(ok("first"));
        assertThat(
                        rows(
                                "SELECT report_key, title, body, revision, state, kind, ticket, stale, attempts FROM audit_reports"))
                .containsExactly("A Title of A one 1 resolved null {\"summary\":\"first\"} false 1");
        assertThat(
                        rows(
                                "SELECT purpose, backend, model, ok, retryable, subtype, input_tokens, cost_usd, duration_ms FROM audit_attempts"))
                .containsExactly("first messages a-model true false end_turn 16 0.0000000625 40");
        assertThat(rows("SELECT field, field_value FROM audit_fields ORDER BY field"))
                .containsExactly("n 1", "summary first");
        assertThat(rows("SELECT label, label_value FROM audit_labels")).containsExactly("priority P1");
        assertThat(ledger.due().page(DueScope.DUE, 0)).isEmpty();
        assertThat(ledger.reports().status(1))
                .contains(ReportStatus.resolved("A", ok("first").value()));
    }

    @Test
    void errorsAreKeptWholeAndInOrderAndTheHistoryReadsBack() {
        admit(report("A", "one", 0));
        String longError = "x".repeat(100_000);
        AttemptOutcome invalid = answer(
                        new Resolved.Failure(FailureKind.INVALID_OUTPUT, "no", List.of("/z: late", longError)))
                .get(0);
        assertThat(rows("SELECT message FROM audit_errors ORDER BY seq")).containsExactly("/z: late", longError);
        assertThat(ledger.due().page(DueScope.RETRYABLE, 0))
                .containsExactly(invalid.report().after(invalid.attempt()));
    }

    @Test
    void aBatchReadsBackAndOwesEachReportOneResult() {
        admit(report("A", "one", 0), report("B", "two", 0));
        MessageBatchStore batches = ledger.messageBatches();
        Price price = Price.parse("1/2").inBatch();
        AttemptSetup sender = new AttemptSetup(run.id(), run.taskVersion(), run.task(), "batches", "a-model");
        MessageBatchSubmission submission =
                new MessageBatchSubmission("nonce", sender, 2, T0, T0.minusSeconds(9), price, BigDecimal.ONE, -7);
        OpenMessageBatch batch = batches.confirm(batches.recordSubmission(submission, List.of(1L, 2L)), "msgbatch_1");
        assertThat(batches.open())
                .usingRecursiveComparison()
                .withComparatorForType(BigDecimal::compareTo, BigDecimal.class)
                .isEqualTo(List.of(batch));
        assertThat(ledger.due().count(DueScope.DUE)).isZero();

        batches.collect(batch, List.of(outcome(batches.sent(batch, List.of(1L)).get(0), ok("first"))));
        assertThat(batches.sent(batch, List.of(1L, 2L)))
                .extracting(DueReport::key)
                .containsExactly("B");
        batches.close(batch, MessageBatchState.LOST, "gone");

        assertThat(rows("SELECT state FROM audit_reports ORDER BY report_id")).containsExactly("resolved", "pending");
        assertThat(rows("SELECT state, is_open, collected, cost_usd FROM audit_batches"))
                .containsExactly("lost false 1 0.0000000625");
    }

    @Test
    void aRunCountsEachReportOnceByWhereItLeftIt() {
        admit(report("A", "one", 0), report("B", "two", 0), report("C", "three", 0));
        answer(failure(FailureKind.TIMEOUT), failure(FailureKind.TIMEOUT), failure(FailureKind.REFUSED));
        answer(ok("a"), failure(FailureKind.TIMEOUT));
        ledger.runs().recordProbe(run.id(), new BigDecimal("0.5"));
        RunTotals totals = ledger.runs().finish(run.id(), RunOutcome.COMPLETED, null);
        assertThat(List.of(totals.resolved(), totals.retryable(), totals.failed()))
                .containsOnly(1L);
        assertThat(totals.cost()).isEqualByComparingTo("0.5000003125");
    }

    @Test
    void aHaltLeavesTheReportAsItWas() {
        admit(report("A", "one", 0));
        answer(failure(FailureKind.BILLING));
        assertThat(rows("SELECT state, kind, attempts FROM audit_reports")).containsExactly("pending null 1");
        assertThat(rows("SELECT kind, retryable FROM audit_attempts")).containsExactly("billing true");
        assertThat(rows("SELECT retryable, attempts FROM audit_runs")).containsExactly("0 1");
    }

    @Test
    void aLateAnswerIsStoredAndOverwritesNothing() {
        admit(report("A", "one", 0));
        DueReport sent = ledger.due().page(DueScope.DUE, 0).get(0);
        answer(ok("first"));
        assertThat(ledger.attempts().record(List.of(outcome(sent, ok("late"))))).isEmpty();
        ledger.reports().reopen(run.id(), named("A"));
        assertThat(ledger.attempts().record(List.of(outcome(sent, ok("later")))))
                .isEmpty();
        assertThat(rows("SELECT state, ticket, attempts FROM audit_reports"))
                .containsExactly("resolved {\"summary\":\"first\"} 3");
    }

    @Test
    void aRetryKeepsTheTicketInViewUntilItHasANewOne() {
        String query = "SELECT state, kind, ticket FROM audit_reports";
        admit(report("A", "one", 0));
        answer(ok("first"));
        for (FailureKind kind : List.of(FailureKind.REFUSED, FailureKind.TIMEOUT, FailureKind.BILLING)) {
            startRun(Task.BUILT_IN);
            assertThat(ledger.due().count(DueScope.DUE)).isZero();
            ledger.reports().reopen(run.id(), named("A"));
            assertThat(ledger.due().split(DueScope.chosenBy(run.id()), 2)).hasSize(1);
            assertThat(answer(failure(kind))).hasSize(1);
            assertThat(rows(query)).containsExactly("resolved null {\"summary\":\"first\"}");
            ledger.runs().finish(run.id(), RunOutcome.COMPLETED, null);
        }
        startRun(Task.BUILT_IN);
        ledger.reports().reopen(run.id(), named("A"));
        answer(ok("second"));
        assertThat(rows(query)).containsExactly("resolved null {\"summary\":\"second\"}");
    }

    @Test
    void anEditIsARevisionAndGoingBackBringsTheOldTicketBack() {
        assertThat(admit(report("A", "one", 10), report("A", "one", 10)))
                .containsExactly(ReportChange.NEW, ReportChange.UNCHANGED);
        answer(ok("first"));
        assertThat(admit(report("A", "old", 5), report("A", "two", 20)))
                .containsExactly(ReportChange.OUTDATED, ReportChange.REVISED);
        assertThat(rows("SELECT revision, state, ticket FROM audit_reports")).containsExactly("2 pending null");
        answer(ok("second"));
        assertThat(admit(report("A", "one", 30))).containsExactly(ReportChange.RESTORED);
        assertThat(rows("SELECT revision, ticket, attempts FROM audit_reports"))
                .containsExactly("1 {\"summary\":\"first\"} 2");
        assertThat(rows("SELECT body FROM audit_revisions ORDER BY revision")).containsExactly("one", "two");
        assertThat(ledger.due().count(DueScope.DUE)).isZero();
    }

    @Test
    void anAmbiguousKeyIsRefusedWithTheIds() {
        Report other = new Report(
                "A",
                ReportText.of("Else", "else"),
                "https://b.example/A",
                null,
                new Report.Origin("/b.csv", false),
                T0,
                Map.of());
        assertThat(admit(report("A", "one", 0), other)).containsExactly(ReportChange.NEW, ReportChange.NAMESAKE);
        assertThatThrownBy(() -> ledger.reports().reopen(run.id(), named("A")))
                .hasMessageContainingAll("report_id 1", "report_id 2 from https://b.example/A");
        assertThatThrownBy(() -> ledger.reports().forget(named("nope"))).isInstanceOf(InvalidInput.class);
        assertThat(ledger.reports().reopen(run.id(), ReportFilter.named(List.of(), List.of(2L))))
                .isEqualTo(1);
    }

    @Test
    void aNewTaskReopensValidationFailuresOnlyAndMakesTicketsStale() {
        admit(report("A", "a", 0), report("B", "b", 0), report("C", "c", 0));
        answer(ok("a"), failure(FailureKind.SCHEMA_MISMATCH), failure(FailureKind.REFUSED));
        startRun(Task.BUILT_IN);
        assertThat(ledger.due().count(DueScope.DUE)).isZero();
        startRun(OTHER_TASK);
        assertThat(ledger.tasks().current()).contains(OTHER_TASK);
        assertThat(rows("SELECT state, stale FROM audit_reports ORDER BY report_key"))
                .containsExactly("resolved true", "retryable false", "failed false");
        assertThat(ledger.due().page(DueScope.DUE, 0))
                .extracting(DueReport::purpose)
                .containsExactly(AttemptPurpose.REOPENED);

        assertThat(ledger.reports().reopen(run.id(), ReportFilter.ALL.withStale(true)))
                .isEqualTo(1);
        assertThat(ledger.due().page(DueScope.chosenBy(run.id()), 0))
                .extracting(DueReport::key)
                .containsExactly("A");
        assertThat(
                        rows(
                                "SELECT report_key, action, detail, actor FROM audit_actions WHERE action <> 'task' ORDER BY report_key"))
                .containsExactly("A reopen stale tester", "B reopen the task changed tester");
    }

    @Test
    void aFailedReportsStatusHasTheErrorsOfItsLastFailure() {
        admit(report("A", "one", 0));
        answer(failure(FailureKind.TIMEOUT));
        answer(new Resolved.Failure(FailureKind.TIMEOUT, "again", List.of("second", "third")));
        answer(failure(FailureKind.BILLING));

        assertThat(ledger.reports().status(1).orElseThrow().result())
                .isEqualTo(new Resolved.Failure(FailureKind.TIMEOUT, "again", List.of("second", "third")));
    }

    @Test
    void aFiltersConditionsCombineAndPickTheSameReportsToReadAndToChoose() {
        admit(Stream.of("A", "B", "C", "D", "E").map(key -> report(key, key, 0)).toArray(Report[]::new));
        answer(ok("red"), ok("blue"), failure(FailureKind.REFUSED), failure(FailureKind.TIMEOUT));
        startRun(OTHER_TASK);
        ReportFilter all = ReportFilter.ALL;
        ReportFilter failures = all.withKinds(Set.of(FailureKind.REFUSED, FailureKind.TIMEOUT));
        ReportFilter red = all.withWhere(Map.of("summary", List.of("RED", "green"), "absent", List.of("")));

        assertPicks(all, "A", "B", "C", "D", "E");
        assertPicks(failures, "D", "C");
        assertPicks(failures.withStates(Set.of(ReportState.FAILED)), "C");
        assertPicks(ReportFilter.named(List.of("A", "C"), List.of(5L)).withStale(true), "A");
        assertPicks(red, "A");
        assertPicks(red.withStates(Set.of(ReportState.PENDING)));
        assertPicks(red.withSample(1), "A");
        assertPicks(failures.withSample(9), "D", "C");
        assertThat(list(it -> it.tickets(red).map(TicketEntry::key).toList())).containsExactly("A");
        assertThat(list(it -> it.tickets(failures).toList())).isEmpty();
    }

    @Test
    void anUnknownKeyIsRefusedWithTheNearestOnes() {
        admit(report("WEB-17", "one", 0));

        assertThatThrownBy(() -> ledger.reports().reopen(run.id(), named("17")))
                .hasMessage("No report has the key '17'. Did you mean WEB-17?");
        assertThatThrownBy(() -> list(it -> it.reports(named("web-71")).toList()))
                .hasMessageEndingWith("Did you mean WEB-17?");
    }

    @Test
    void theViewTheListAndTheCountAllFollowTheRuleForStaleTickets() {
        List<ReportState> states = List.of(ReportState.values());
        admit(IntStream.range(0, 2 * states.size())
                .mapToObj(n -> report("K" + n, "text", 0))
                .toArray(Report[]::new));
        answer(Collections.nCopies(2 * states.size(), ok("a")).toArray(Resolved[]::new));
        startRun(OTHER_TASK);
        List<Boolean> stale = new ArrayList<>();
        for (ReportState state : states) {
            for (int version = 1; version <= 2; version++) {
                stale.add(Staleness.isStale(state, version, 2));
                new JdbcTemplate(locked.dataSource())
                        .update(
                                "UPDATE revision SET state = ?, ticket_task = ? WHERE id = ?",
                                state.label(),
                                version,
                                stale.size());
            }
        }

        assertThat(rows("SELECT stale FROM audit_reports ORDER BY report_id"))
                .map(Boolean::valueOf)
                .isEqualTo(stale);
        assertThat(list(it ->
                        it.reports(ReportFilter.ALL).map(ReportEntry::stale).toList()))
                .isEqualTo(stale);
        assertThat(new JdbcAudit(database, InstantSource.fixed(T0))
                        .read(LedgerSnapshot::overview)
                        .stale())
                .isEqualTo(Collections.frequency(stale, true));
    }

    @Test
    void dueReportsComeInPagesInOneOrderWhateverTheirState() {
        admit(IntStream.range(0, 600).mapToObj(n -> report("K" + n, "text", 0)).toArray(Report[]::new));
        ledger.attempts()
                .record(List.of(outcome(ledger.due().page(DueScope.DUE, 299).get(0), failure(FailureKind.TIMEOUT))));
        List<Long> ids = new ArrayList<>();
        for (List<DueReport> page = ledger.due().page(DueScope.DUE, 0);
                !page.isEmpty();
                page = ledger.due().page(DueScope.DUE, ids.get(ids.size() - 1))) {
            assertThat(page).hasSizeLessThan(600).allSatisfy(report -> ids.add(report.revisionId()));
        }
        assertThat(ids).isEqualTo(LongStream.rangeClosed(1, 600).boxed().toList());
        ledger.reports().choose(run.id(), ReportFilter.ALL.withSample(7));
        assertThat(ledger.due().count(DueScope.chosenBy(run.id()))).isEqualTo(7);
    }

    @Test
    void whatIsDueSplitsIntoEqualPartsThatCoverItOnce() {
        admit(IntStream.range(0, 9)
                .mapToObj(i -> report("K" + i, "text " + i, 0))
                .toArray(Report[]::new));
        answer(ok("0"), failure(FailureKind.TIMEOUT), ok("2"));
        assertThat(ledger.due().split(DueScope.DUE, 3).stream()
                        .map(part -> ledger.due().page(part, 0).stream()
                                .map(DueReport::key)
                                .toList()))
                .containsExactly(List.of("K1", "K3", "K4"), List.of("K5", "K6"), List.of("K7", "K8"));
        assertThat(ledger.due().split(DueScope.RETRYABLE, 3)).hasSize(1);
    }

    @Test
    void aForgottenReportKeepsOnlyItsCostEvenIfAnAnswerComesLate() {
        admit(report("A", "one", 0));
        DueReport sent = ledger.due().page(DueScope.DUE, 0).get(0);
        answer(failure(FailureKind.TIMEOUT));
        ledger.reports().forget(named("A"));
        ledger.attempts().record(List.of(outcome(sent, ok("late"))));
        assertThat(admit(report("A", "edited", 99))).containsExactly(ReportChange.FORGOTTEN);
        for (String view :
                List.of("audit_reports", "audit_revisions", "audit_errors", "audit_fields", "audit_labels")) {
            assertThat(rows("SELECT * FROM " + view)).as(view).isEmpty();
        }
        assertThat(rows("SELECT raw_output, reason, ticket, cost_usd FROM audit_attempts"))
                .hasSize(2)
                .containsOnly("null null null 0.0000000625");
        assertThat(rows("SELECT action FROM audit_actions")).containsExactly("forget");
    }

    @Test
    void aFileIsKnownByItsPathSizeTimeAndOptions() {
        Checkpoint first = new Checkpoint("/a.csv", "1");
        Checkpoint second = new Checkpoint("/a.csv", "2");
        ledger.intake().admit(run.id(), List.of(first, new IntakeProblem("/b.csv", 7L, "no text")));
        assertThat((Predicate<Checkpoint>) ledger.intake().checkpoints()::contains)
                .accepts(first)
                .rejects(second, new Checkpoint("/b.csv", "1"));
        ledger.intake().admit(run.id(), List.of(second));
        assertThat((Predicate<Checkpoint>) ledger.intake().checkpoints()::contains)
                .accepts(second)
                .rejects(first);
        assertThat(rows("SELECT file, line, message FROM audit_intake_problems"))
                .containsExactly("/b.csv 7 no text");
    }

    @Test
    void aRunThatWasLeftOpenIsClosedAsLost() {
        ledger.runs().expectCalls(run.id(), 32);
        startRun(Task.BUILT_IN);
        assertThat(rows("SELECT run_id, outcome, unrecorded_at_most FROM audit_runs ORDER BY run_id"))
                .containsExactly("1 lost 32", "2 running 0");
    }

    @Test
    void aRehearsalLeavesNothing() {
        long due = ledger.rehearse(() -> {
            admit(report("A", "one", 0));
            return ledger.due().count(DueScope.DUE);
        });
        assertThat(due).isEqualTo(1);
        assertThat(rows("SELECT * FROM audit_reports")).isEmpty();
    }

    @Test
    void aSecondWriterIsRefusedByName() {
        assertThatThrownBy(() -> database.lock("retry"))
                .isInstanceOf(LedgerBusyException.class)
                .hasMessageContaining("the night's run, process ");
    }

    @Test
    void oneExportAtATimeHasAFeedAndNoRunNotices() {
        try (HeldLock unused = database.lockFeed(Feed.UNNAMED)) {
            assertThatThrownBy(() -> database.lockFeed(Feed.UNNAMED)).isInstanceOf(LedgerBusyException.class);
            database.lockFeed(new Feed("chat")).close();
            close();
            lock();
        }
        database.lockFeed(Feed.UNNAMED).close();
    }

    @Test
    void aReaderSeesEveryTableAtOneMoment() {
        admit(report("A", "one", 0));
        List<Long> calls = list(snapshot -> {
            snapshot.taskVersion();
            answer(ok("meanwhile"));
            return snapshot.runs().map(RunEntry::attempts).toList();
        });
        assertThat(calls).containsExactly(0L);
    }

    @Test
    void aLedgerFromANewerReleaseIsRefused() {
        new JdbcTemplate(locked.dataSource())
                .update("UPDATE \"flyway_schema_history\" SET \"version\" = '99' WHERE \"version\" = '1'");
        close();
        assertThatThrownBy(() -> database.lock("run"))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContainingAll(database.name(), "newer release");
        assertThatThrownBy(() -> rows("SELECT 1")).hasMessageContaining("newer release");
    }

    @Test
    void theFormatIsThatOfTheLastMigration() {
        assertThat(SqlValues.number(
                        new JdbcTemplate(locked.dataSource()),
                        "SELECT MAX(CAST(\"version\" AS INT)) FROM \"flyway_schema_history\""))
                .isEqualTo(Migrations.FORMAT);
    }

    @Test
    void aCopyHasEveryRowAndGoesOnWhereTheOriginalStood() {
        admit(report("A", "a", 0), report("B", "b", 0));
        answer(ok("a"), failure(FailureKind.TIMEOUT));
        List<String> views =
                List.of("audit_reports", "audit_attempts", "audit_errors", "audit_fields", "audit_runs", "audit_tasks");
        List<List<String>> before = views.stream()
                .map(view -> rows("SELECT * FROM " + view + " ORDER BY 1, 3"))
                .toList();
        Database target = newDatabase();
        JdbcLedgerDatabase source =
                new JdbcLedgerDatabase(database, "tester", InstantSource.system(), new MemoryIndex());
        JdbcLedgerDatabase copy = new JdbcLedgerDatabase(target, "tester", InstantSource.system(), new MemoryIndex());
        assertThat(source.copyTo(copy, "copy")).containsEntry("attempt", 2L);
        assertThatThrownBy(() -> source.copyTo(copy, "copy")).hasMessageContaining("already");
        close();
        database = target;
        assertThat(views.stream().map(view -> rows("SELECT * FROM " + view + " ORDER BY 1, 3")))
                .isEqualTo(before);
        lock();
        startRun(Task.BUILT_IN);
        answer(ok("b"));
        assertThat(rows("SELECT attempt_id, purpose FROM audit_attempts WHERE run_id = 2"))
                .containsExactly("3 retry");
    }

    private void assertPicks(ReportFilter filter, String... keys) {
        assertThat(list(it ->
                        it.reports(filter).map(report -> report.status().key()).toList()))
                .containsExactly(keys);
        long runId = ledger.runs().start("run");
        ledger.reports().choose(runId, filter);
        assertThat(ledger.due().page(new DueScope(List.of(ReportState.values()), runId), 0))
                .extracting(DueReport::key)
                .containsExactlyInAnyOrder(keys);
    }

    private <T> List<T> list(Function<LedgerSnapshot, List<T>> work) {
        return new JdbcAudit(database, InstantSource.fixed(T0)).read(work);
    }

    protected void lock() {
        locked = database.lock("the night's run");
        ledger = new JdbcLedger(locked, "tester", InstantSource.fixed(T0));
    }

    protected void startRun(Task task) {
        long id = ledger.runs().start("run");
        run = new AttemptSetup(id, ledger.tasks().adopt(task, id), task, "messages", "a-model");
    }

    protected static Report report(String key, String body, int second) {
        Report.Origin origin = new Report.Origin("/a.csv", false);
        return new Report(
                key,
                ReportText.of("Title of " + key, body),
                null,
                null,
                origin,
                T0.plusSeconds(second),
                Map.of("priority", "P1"));
    }

    protected List<ReportChange> admit(Report... reports) {
        return ledger.intake().admit(run.id(), List.of(reports)).stream()
                .map(Admission::change)
                .toList();
    }

    /** Answers the due reports in turn. */
    protected List<AttemptOutcome> answer(Resolved... answers) {
        List<DueReport> due = ledger.due().page(DueScope.DUE, 0);
        return ledger.attempts()
                .record(IntStream.range(0, answers.length)
                        .mapToObj(i -> outcome(due.get(i), answers[i]))
                        .toList());
    }

    protected AttemptOutcome outcome(DueReport report, Resolved resolved) {
        return outcome(run, report, resolved);
    }

    static AttemptOutcome outcome(AttemptSetup run, DueReport report, Resolved resolved) {
        Reply reply = Reply.of(
                new RawResponse.Message("end_turn", "raw " + report.text().body(), List.of()),
                new TokenUsage(10, 5, 4, 2, null));
        return POLICY.decide(
                report,
                new Attempt(run, T0, T0.plusMillis(40), reply, resolved, new BigDecimal("0.0000000625")),
                null,
                0);
    }

    protected static Resolved.Ok ok(String summary) {
        return new Resolved.Ok(new Ticket("{\"summary\":\"" + summary + "\"}", Map.of("summary", summary, "n", "1")));
    }

    protected static Resolved failure(FailureKind kind) {
        return new Resolved.Failure(kind, "because", List.of("an error"));
    }

    protected static ReportFilter named(String key) {
        return ReportFilter.named(List.of(key), List.of());
    }

    protected List<String> rows(String query) {
        return database.read(
                readerRole(),
                connection -> new JdbcTemplate(new SingleConnectionDataSource(connection, true))
                        .query(query, (row, number) -> {
                            List<String> values = new ArrayList<>();
                            for (int i = 1; i <= row.getMetaData().getColumnCount(); i++) {
                                Object value = row.getObject(i);
                                values.add(
                                        value instanceof BigDecimal decimal
                                                ? decimal.stripTrailingZeros().toPlainString()
                                                : String.valueOf(value));
                            }
                            return String.join(" ", values);
                        }));
    }
}
