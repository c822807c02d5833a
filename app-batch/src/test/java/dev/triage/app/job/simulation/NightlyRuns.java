package dev.triage.app.job.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.job.TriageContext;
import dev.triage.app.job.TriageStepBody;
import dev.triage.app.job.direct.SlidingWindow;
import dev.triage.app.job.messagebatch.MessageBatchMode;
import dev.triage.app.job.messagebatch.MessageBatchStep;
import dev.triage.db.ledger.JdbcLedger;
import dev.triage.domain.Task;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.cost.PriceList;
import dev.triage.domain.health.ConcurrencyWindow;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.health.RunOutcome;
import dev.triage.domain.retry.AttemptSetup;
import dev.triage.domain.retry.RetryPolicy;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.out.DueScope;
import dev.triage.ports.out.Ledger;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;

/** The nights of one ledger. Each takes the steps of {@code TriageJob}, without Spring Batch between them. */
final class NightlyRuns {
    private final MemoryDatabase database;
    private final SplittableRandom random;
    private final ExpectedLedger expected;
    private final RetryPolicy policy;
    private final SimulatedMessageBatches messageBatches;

    /** Null on a night of direct calls. */
    private MessageBatchMode mode;

    private ApiConditions conditions = ApiConditions.CALM;
    private Instant startedAt = Instant.parse("2026-01-01T02:00:00Z");

    NightlyRuns(MemoryDatabase database, SplittableRandom random) {
        this.database = database;
        this.random = random;
        this.messageBatches = new SimulatedMessageBatches(random);
        this.expected = new ExpectedLedger(random, new SimulatedReviewer(database, random.split()));
        this.policy = new RetryPolicy(
                random.nextInt(1, 4),
                random.nextInt(2, 10),
                random.nextInt(3),
                Duration.ofSeconds(random.nextInt(5, 30)));
    }

    /** Returns how it ended. While a message batch is open, the user changes nothing and stays with message batches. */
    String anyNight() {
        conditions = conditions.next(random);
        boolean withChanges = !expected.hasSubmitted();
        mode = withChanges && !oneIn(4) ? null : oneIn(3) ? MessageBatchMode.NO_WAIT : MessageBatchMode.WAIT;
        Task task = expected.task == null || (withChanges && oneIn(10))
                ? SimulatedApi.TASKS.get(random.nextInt(3))
                : expected.task;
        ConcurrencyWindow window =
                oneIn(4) ? ConcurrencyWindow.findingItsSize(24) : ConcurrencyWindow.of(random.nextInt(1, 7));
        ObservedRun night = new ObservedRun(expected, task, policy, window);
        if (oneIn(3)) {
            night.stepsToLive = random.nextInt(30);
        }
        if (oneIn(8)) {
            night.stopAt = Duration.ofMillis(random.nextInt(3_000));
        }
        BigDecimal limit = oneIn(4) ? BigDecimal.valueOf(random.nextInt(15, 150), 3) : null;
        return (mode == null ? "" : "message batches: ") + runNight(night, window, limit, withChanges);
    }

    /** Only a report that is itself rate limited for ever may stay due. */
    void calmNightsFinishTheWork() {
        conditions = ApiConditions.CALM;
        Predicate<ExpectedRevision> unfinished =
                text -> text.submittedIn != 0 || (text.due() && text.flaw != ApiBehavior.THROTTLED);
        for (int left = 2 * policy.maxAttempts();
                expected.current.values().stream().anyMatch(unfinished);
                left--) {
            assertThat(left)
                    .as("calm nights left for %s", expected.current.values())
                    .isPositive();
            mode = expected.hasSubmitted() ? MessageBatchMode.WAIT : null;
            ConcurrencyWindow window = ConcurrencyWindow.of(8);
            runNight(new ObservedRun(expected, expected.task, policy, window), window, null, false);
        }
        assertThat(database.jdbc.queryForObject("""
                SELECT (SELECT COALESCE(SUM(cost_usd), 0) FROM audit_reports) = (SELECT COALESCE(SUM(cost_usd), 0) FROM audit_attempts)
                   AND (SELECT COALESCE(SUM(attempts), 0) FROM audit_runs) = (SELECT COUNT(*) FROM audit_attempts)
                   AND (SELECT COUNT(*) FROM audit_runs WHERE outcome = 'running') <= 1""", Boolean.class))
                .as("costs and counts add up")
                .isTrue();
    }

    private String runNight(ObservedRun night, ConcurrencyWindow window, BigDecimal limit, boolean withChanges) {
        startedAt = startedAt.plus(Duration.ofDays(1));
        night.api = new SimulatedApi(night, conditions, startedAt, random);
        Ledger ledger = night.watching(new JdbcLedger(database, "cron", night.api));
        long runId = 0;
        String outcome;
        try {
            runId = ledger.runs().start("run");
            expected.restoreTickets();
            outcome = run(night, ledger, runId, window, limit, withChanges);
            night.checkNothingIsLeftOver();
        } catch (ObservedRun.Crash crash) {
            outcome = "crash";
        }
        if (limit != null) {
            assertThat(night.api.bill).as("the true bill").isLessThanOrEqualTo(limit);
        }
        night.checkRow(database.jdbc, runId);
        expected.check(database.jdbc);
        return outcome;
    }

    private String run(
            ObservedRun night,
            Ledger ledger,
            long runId,
            ConcurrencyWindow window,
            BigDecimal limit,
            boolean withChanges) {
        AttemptSetup run =
                new AttemptSetup(runId, ledger.tasks().adopt(night.task, runId), night.task, "messages", "model");
        expected.adopted(night.task);
        boolean inheritsFault =
                expected.current.values().stream().anyMatch(text -> text.awaitsResult && text.hitByFault);
        DueScope scope = DueScope.DUE;
        List<ExpectedRevision> chosen = null;
        if (withChanges && !expected.current.isEmpty() && oneIn(6)) {
            chosen = expected.reopen(ledger, runId);
            scope = DueScope.chosenBy(runId);
        } else if (withChanges) {
            expected.export(ledger, runId, startedAt);
        }
        List<ExpectedRevision> due = chosen != null
                ? chosen
                : expected.current.values().stream()
                        .filter(ExpectedRevision::due)
                        .toList();

        TriageContext context = new TriageContext(ledger, run, scope, night.stop, night);
        TriageStepBody step = mode == null
                ? new SlidingWindow(
                        context,
                        night.api,
                        policy,
                        new Budget(PriceList.of("model", Map.of("model", SimulatedApi.PRICE)), limit),
                        window,
                        night.api)
                : onMessageBatches(night, limit).start(context);
        while (step.advance()) {
            assertThat(step.progress().settled())
                    .isLessThanOrEqualTo(step.progress().started());
        }
        Optional<RunHalt> halt = step.halted();
        ledger.runs().finish(runId, halt.isPresent() ? RunOutcome.HALTED : RunOutcome.COMPLETED, null);
        expected.restoreTickets();
        if (halt.isEmpty()) {
            expected.unfinished.remove(runId);
        }

        List<ExpectedRevision> workedOn =
                expected.texts.values().stream().filter(night::workedOn).toList();
        assertThat(workedOn).isSubsetOf(due);
        if (halt.isEmpty() && mode != MessageBatchMode.NO_WAIT) {
            assertThat(workedOn)
                    .as("a run that does not halt tries all that is due")
                    .hasSameSizeAs(due);
        } else if (halt.isPresent() && conditions.fault() == null && !inheritsFault && !night.missesAMessageBatch) {
            assertThat(halt.get().cause())
                    .as("a few bad reports do not stop the rest")
                    .isIn(RunHalt.Cause.BUDGET, RunHalt.Cause.SIGNAL, RunHalt.Cause.VALIDATION);
        }
        return halt.map(it -> it.cause().label()).orElse("completed");
    }

    private MessageBatchStep onMessageBatches(ObservedRun night, BigDecimal limit) {
        messageBatches.begin(night);
        RunSettings settings = RunSettings.builder()
                .model("model")
                .prices(Map.of("model", SimulatedApi.PRICE))
                .budget(limit)
                .tries(policy.tries())
                .maxAttempts(policy.maxAttempts())
                .corrections(policy.corrections())
                .patience(policy.patience())
                .build();
        return new MessageBatchStep(settings, mode, messageBatches, night.api, SimulatedApi.VALIDATORS::get, night.api);
    }

    private boolean oneIn(int many) {
        return random.nextInt(many) == 0;
    }
}
