package dev.triage.app.job.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.job.TriageStep;
import dev.triage.app.job.direct.SlidingWindow;
import dev.triage.db.ledger.JdbcLedger;
import dev.triage.domain.Task;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.health.ConcurrencyWindow;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.health.RunOutcome;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.RetryPolicy;
import dev.triage.domain.retry.RunContext;
import dev.triage.ports.out.DueScope;
import dev.triage.ports.out.Ledger;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;

/** The nights of one ledger. Each takes the steps of {@code TriageJob}, without Spring Batch between them. */
final class Nights {
    private final MemoryDatabase database;
    private final SplittableRandom random;
    private final Tracker tracker;
    private final RetryPolicy policy;
    private Weather weather = Weather.CALM;
    private Instant dusk = Instant.parse("2026-01-01T02:00:00Z");

    Nights(MemoryDatabase database, SplittableRandom random) {
        this.database = database;
        this.random = random;
        this.tracker = new Tracker(random);
        this.policy = new RetryPolicy(
                random.nextInt(1, 4),
                random.nextInt(2, 10),
                random.nextInt(3),
                Duration.ofSeconds(random.nextInt(5, 30)));
    }

    /** Returns how it ended. */
    String anyNight() {
        weather = weather.next(random);
        Task task = tracker.task == null || oneIn(10) ? Service.TASKS.get(random.nextInt(3)) : tracker.task;
        ConcurrencyWindow window =
                oneIn(4) ? ConcurrencyWindow.findingItsSize(24) : ConcurrencyWindow.of(random.nextInt(1, 7));
        Night night = new Night(tracker.texts, task, policy, window);
        if (oneIn(3)) {
            night.stepsToLive = random.nextInt(30);
        }
        if (oneIn(8)) {
            night.stopAt = Duration.ofMillis(random.nextInt(3_000));
        }
        BigDecimal limit = oneIn(4) ? BigDecimal.valueOf(random.nextInt(15, 150), 3) : null;
        return live(night, window, limit, true);
    }

    /** Only a report that is itself rate limited for ever may stay due. */
    void calmNightsFinishTheWork() {
        weather = Weather.CALM;
        Predicate<Text> unfinished = text -> text.due() && text.flaw != Step.THROTTLED;
        for (int left = 2 * policy.maxAttempts();
                tracker.current.values().stream().anyMatch(unfinished);
                left--) {
            assertThat(left)
                    .as("calm nights left for %s", tracker.current.values())
                    .isPositive();
            ConcurrencyWindow window = ConcurrencyWindow.of(8);
            live(new Night(tracker.texts, tracker.task, policy, window), window, null, false);
        }
        assertThat(database.jdbc.queryForObject("""
                SELECT (SELECT COALESCE(SUM(cost_usd), 0) FROM audit_reports) = (SELECT COALESCE(SUM(cost_usd), 0) FROM audit_attempts)
                   AND (SELECT COALESCE(SUM(attempts), 0) FROM audit_runs) = (SELECT COUNT(*) FROM audit_attempts)
                   AND (SELECT COUNT(*) FROM audit_runs WHERE outcome = 'running') <= 1""", Boolean.class))
                .as("costs and counts add up")
                .isTrue();
    }

    private String live(Night night, ConcurrencyWindow window, BigDecimal limit, boolean withChanges) {
        dusk = dusk.plus(Duration.ofDays(1));
        night.service = new Service(night, weather, dusk, random);
        Ledger ledger = night.watching(new JdbcLedger(database, "cron", night.service));
        long runId = 0;
        String ending;
        try {
            runId = ledger.runs().start("run");
            tracker.restoreTickets();
            ending = run(night, ledger, runId, window, limit, withChanges);
            night.checkNothingIsLeftOver();
        } catch (Night.Crash crash) {
            ending = "crash";
        }
        if (limit != null) {
            assertThat(night.service.bill).as("the true bill").isLessThanOrEqualTo(limit);
        }
        night.checkRow(database.jdbc, runId);
        tracker.check(database.jdbc);
        return ending;
    }

    private String run(
            Night night, Ledger ledger, long runId, ConcurrencyWindow window, BigDecimal limit, boolean withChanges) {
        RunContext run =
                new RunContext(runId, ledger.tasks().adopt(night.task, runId), night.task, "messages", "model");
        tracker.adopted(night.task);
        DueScope scope = DueScope.DUE;
        List<Text> chosen = null;
        if (withChanges && !tracker.current.isEmpty() && oneIn(6)) {
            chosen = tracker.reopen(ledger, runId);
            scope = DueScope.chosenBy(runId);
        } else if (withChanges) {
            tracker.export(ledger, runId, dusk);
        }
        List<Text> due = chosen != null
                ? chosen
                : tracker.current.values().stream().filter(Text::due).toList();

        SlidingWindow step = new SlidingWindow(
                new TriageStep.Assignment(ledger, run, scope, night.stop, night),
                night.service,
                policy,
                new Budget(Service.PRICE, limit),
                window,
                random::nextDouble);
        for (List<AttemptOutcome> chunk = step.read(); !chunk.isEmpty(); chunk = step.read()) {
            step.write(chunk);
        }
        Optional<RunHalt> halt = step.halted();
        ledger.runs().finish(runId, halt.isPresent() ? RunOutcome.HALTED : RunOutcome.COMPLETED, null);
        tracker.restoreTickets();
        if (halt.isEmpty()) {
            tracker.unfinished.remove(runId);
        }

        List<Text> workedOn =
                tracker.texts.values().stream().filter(night::workedOn).toList();
        assertThat(workedOn).isSubsetOf(due);
        if (halt.isEmpty()) {
            assertThat(workedOn)
                    .as("a run that does not halt tries all that is due")
                    .hasSameSizeAs(due);
        } else if (weather.fault() == null) {
            assertThat(halt.get().cause())
                    .as("a few bad reports do not stop the rest")
                    .isIn(RunHalt.Cause.BUDGET, RunHalt.Cause.SIGNAL, RunHalt.Cause.VALIDATION);
        }
        return halt.map(it -> it.cause().label()).orElse("completed");
    }

    private boolean oneIn(int many) {
        return random.nextInt(many) == 0;
    }
}
