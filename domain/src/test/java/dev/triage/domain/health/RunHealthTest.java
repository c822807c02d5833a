package dev.triage.domain.health;

import static dev.triage.domain.Examples.OK;
import static dev.triage.domain.Examples.T0;
import static dev.triage.domain.Examples.failure;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.Examples;
import dev.triage.domain.FailureKind;
import dev.triage.domain.RateLimits;
import dev.triage.domain.Reply;
import dev.triage.domain.Resolved;
import dev.triage.domain.Task;
import dev.triage.domain.TokenUsage;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.cost.CallSize;
import dev.triage.domain.health.NextCallAction.ThrottleReason;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.NextStep;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RunHealthTest {
    private static final CallSize CALL = new CallSize(4_500, 5_000);
    private static final NextCallAction GO_ON = new NextCallAction.GoOn();
    private static final NextCallAction PROBE = new NextCallAction.SendProbe();
    private static final NextCallAction PAUSED = new NextCallAction.Wait(ThrottleReason.OUTAGE, null);

    private Instant now = T0;
    private RunHealth health = health(null, ConcurrencyWindow.of(4));

    @Test
    void aHealthyRunFillsItsWindowAndSendsNoProbe() {
        for (int i = 0; i < 3; i++) {
            assertThat(advice()).isEqualTo(GO_ON);
            health.started(CALL, now);
        }
        assertThat(health.advise(null, 0, now)).isEqualTo(new NextCallAction.Wait(ThrottleReason.LAST_CALLS, null));
        health.started(CALL, now);
        assertThat(advice()).isEqualTo(new NextCallAction.Wait(ThrottleReason.WINDOW, null));
        assertThat(health.halted()).isEmpty();
    }

    @Test
    void attemptsThatAwaitTheProbeShareOneAndKeepTheirSlots() {
        assertThat(health.advise(CALL, 3, now)).isEqualTo(PROBE);
        health.startedProbe(now);
        assertThat(health.advise(CALL, 2, now)).isEqualTo(GO_ON);
        assertThat(health.advise(CALL, 3, now)).isEqualTo(new NextCallAction.Wait(ThrottleReason.WINDOW, null));
    }

    @ParameterizedTest
    @EnumSource(names = {"AUTH", "BILLING", "SETUP"})
    void aFaultOfTheAccountHaltsAndTheFirstCauseStands(FailureKind kind) {
        call(failure(kind));
        health.halt(new RunHalt(RunHalt.Cause.SIGNAL, "later"));
        assertThat(((NextCallAction.Stop) advice()).halt().headline())
                .isEqualTo(kind.label() + ": because of " + kind.label());
    }

    @Test
    void a400OnTheProbeHalts() {
        probe(failure(FailureKind.REJECTED));
        assertThat(health.halted().orElseThrow().cause()).isEqualTo(RunHalt.Cause.SETUP);
    }

    @Test
    void tenCallsWithNoAnswerPauseTheRunUntilAProbeIsAnswered() {
        calls(9, FailureKind.TIMEOUT);
        assertThat(advice()).isEqualTo(GO_ON);
        calls(1, FailureKind.TIMEOUT);
        for (int wait : new int[] {1, 2, 4}) {
            assertThat(advice()).isEqualTo(PROBE);
            probe(failure(FailureKind.UNAVAILABLE));
            assertThat(health.advise(CALL, 0, now.plusSeconds(wait).minusMillis(1)))
                    .isEqualTo(PAUSED);
            now = now.plusSeconds(wait);
        }
        probe(OK);
        assertThat(advice()).isEqualTo(GO_ON);
        calls(10, FailureKind.TIMEOUT);
        assertThat(advice()).isEqualTo(PROBE);
    }

    @Test
    void anyAnswerEndsTheStreak() {
        calls(9, FailureKind.TIMEOUT);
        calls(1, FailureKind.REFUSED);
        calls(9, FailureKind.TIMEOUT);
        assertThat(advice()).isEqualTo(GO_ON);
    }

    @Test
    void whenPatienceEndsOnlyAProbeThatFailsHalts() {
        now = T0.plusSeconds(30);
        call(OK);
        now = T0.plusSeconds(89);
        calls(1, FailureKind.EXPIRED);
        assertThat(advice()).isEqualTo(GO_ON);
        now = T0.plusSeconds(90);
        assertThat(advice()).isEqualTo(PROBE);
        probe(failure(FailureKind.NO_OUTPUT));
        assertThat(advice()).isEqualTo(GO_ON);
        now = T0.plusSeconds(150);
        probe(failure(FailureKind.RATE_LIMITED));
        assertThat(health.halted().orElseThrow().headline())
                .isEqualTo("outage: no call was served for 60 s; the last: because of rate_limited");
    }

    @Test
    void backOffNeverOutlastsThePatience() {
        calls(10, FailureKind.TIMEOUT);
        now = T0.plusMillis(59_500);
        probe(failure(FailureKind.TIMEOUT));
        now = T0.plusSeconds(60);
        assertThat(advice()).isEqualTo(PROBE);
    }

    @Test
    void twentyReportsInARowThatFailValidationHalt() {
        NextStep giveUp = new NextStep.GiveUp("no");
        decided(19, failure(FailureKind.INVALID_OUTPUT), giveUp);
        decided(1, OK, new NextStep.Done());
        decided(19, failure(FailureKind.SCHEMA_MISMATCH), giveUp);
        decided(5, failure(FailureKind.INVALID_OUTPUT), new NextStep.Again(Duration.ZERO));
        decided(5, failure(FailureKind.REFUSED), giveUp);
        assertThat(health.halted()).isEmpty();
        decided(1, failure(FailureKind.INVALID_OUTPUT), giveUp);
        assertThat(health.halted().orElseThrow().cause()).isEqualTo(RunHalt.Cause.VALIDATION);
    }

    @Test
    void theBudgetHaltsOnlyOnceTheCallsInFlightAreIn() {
        health = health(new BigDecimal(15), ConcurrencyWindow.of(4));
        InFlightCall first = health.started(CALL, now);
        assertThat(advice()).isEqualTo(new NextCallAction.Wait(ThrottleReason.BUDGET, null));
        health.ended(first, Examples.reply(TokenUsage.of(5_000, 0), RateLimits.NONE), OK, now);
        assertThat(advice()).isEqualTo(GO_ON);
        health.ended(health.started(CALL, now), Examples.reply(TokenUsage.of(1, 0), RateLimits.NONE), OK, now);
        assertThat(advice()).isInstanceOf(NextCallAction.Stop.class);
        assertThat(health.halted().orElseThrow().detail()).startsWith("$5.001 of $15");
    }

    @Test
    void aReportThatNoBudgetOfThisSizeCoversDoesNotBlockTheRest() {
        health = health(new BigDecimal(15), ConcurrencyWindow.of(4));
        assertThat(health.advise(new CallSize(100_000, 5_000), 0, now)).isEqualTo(new NextCallAction.Skip());
        assertThat(advice()).isEqualTo(GO_ON);
        assertThat(health.halted().orElseThrow().cause()).isEqualTo(RunHalt.Cause.BUDGET);
    }

    @Test
    void aBudgetTooSmallForAnyCallHaltsAtOnce() {
        assertThat(health(BigDecimal.ONE, ConcurrencyWindow.of(4)).advise(CALL, 0, now))
                .isInstanceOf(NextCallAction.Stop.class);
        assertThat(health(BigDecimal.ONE, ConcurrencyWindow.of(4)).advise(null, 1, now))
                .isInstanceOf(NextCallAction.Stop.class);
    }

    @Test
    void theWindowGrowsWithTicketsUpToItsCeiling() {
        ConcurrencyWindow window = ConcurrencyWindow.findingItsSize(21);
        health = health(null, window);
        calls(3, FailureKind.INVALID_OUTPUT);
        assertThat(health.window()).isEqualTo(16);
        call(OK);
        assertThat(health.window()).isEqualTo(18);
        call(OK);
        call(OK);
        assertThat(health.window()).isEqualTo(window.ceiling()).isEqualTo(21);
    }

    @Test
    void aRateLimitWithNoHeadersPausesTheRunAndShrinksTheWindowOnceAWave() {
        health = health(null, ConcurrencyWindow.of(100));
        List<InFlightCall> wave = List.of(health.started(CALL, now), health.started(CALL, now));
        Reply limited = Examples.reply(TokenUsage.NONE, new RateLimits(Map.of(), Duration.ofSeconds(5)));
        health.ended(wave.get(0), limited, failure(FailureKind.RATE_LIMITED), now);
        health.ended(
                wave.get(1), Examples.reply(TokenUsage.NONE, RateLimits.NONE), failure(FailureKind.RATE_LIMITED), now);
        assertThat(advice()).isEqualTo(new NextCallAction.Wait(ThrottleReason.RETRY_AFTER, T0.plusSeconds(5)));
        assertThat(health.window()).isEqualTo(70);
        now = T0.plusSeconds(5);
        assertThat(advice()).isEqualTo(GO_ON);
        IntStream.range(0, 25).forEach(i -> call(OK));
        assertThat(health.window()).isEqualTo(72);
    }

    @Test
    void overloadShrinksOnlyAWindowThatFindsItsSizeAndOnlyWhenItIsCommon() {
        health = health(null, ConcurrencyWindow.findingItsSize(256));
        calls(4, FailureKind.UNAVAILABLE);
        assertThat(health.window()).isEqualTo(16);
        calls(3, FailureKind.UNAVAILABLE);
        assertThat(health.window()).isEqualTo(11);
        now = now.plusSeconds(1);
        calls(1, FailureKind.TIMEOUT);
        assertThat(health.window()).isEqualTo(11);

        health = health(null, ConcurrencyWindow.of(16));
        calls(9, FailureKind.UNAVAILABLE);
        assertThat(health.window()).isEqualTo(16);
    }

    @Test
    void oneProbeWithNoAnswerIsAnOutageUntilAnotherIsAnswered() {
        assertThat(health.inOutage()).isFalse();
        probe(failure(FailureKind.UNAVAILABLE));
        assertThat(health.inOutage()).isTrue();
        assertThat(advice()).isEqualTo(PAUSED);
        probe(OK);
        assertThat(health.inOutage()).isFalse();
    }

    @Test
    void aWaitBeyondThePatienceIsPutToTheProbeInstead() {
        limited(health.started(CALL, now), 60);
        assertThat(advice()).isEqualTo(PROBE);
        limited(health.startedProbe(now), 86_400);
        assertThat(advice()).isEqualTo(PAUSED);
        now = now.plusSeconds(1);
        probe(OK);
        assertThat(advice()).isEqualTo(GO_ON);
    }

    @Test
    void aProbeThatIsAnsweredWhenThePatienceEndsLiftsEveryWait() {
        RateLimits spent = new RateLimits(Map.of(RateLimits.Resource.INPUT_TOKENS, new RateLimits.Limit(1, 0)), null);
        health.ended(health.started(CALL, now), Examples.reply(TokenUsage.NONE, spent), OK, now);
        now = T0.plusSeconds(50);
        limited(health.started(CALL, now), 59);
        probe(OK);
        assertThat(advice()).isInstanceOf(NextCallAction.Wait.class);
        now = T0.plusSeconds(100);
        limited(health.started(CALL, now), 59);
        now = T0.plusSeconds(110);
        probe(OK);
        assertThat(advice()).isEqualTo(GO_ON);
    }

    private void limited(InFlightCall call, int seconds) {
        RateLimits wait = new RateLimits(Map.of(), Duration.ofSeconds(seconds));
        health.ended(call, Examples.reply(TokenUsage.NONE, wait), failure(FailureKind.RATE_LIMITED), now);
    }

    private static RunHealth health(BigDecimal limit, ConcurrencyWindow window) {
        return new RunHealth(
                Task.BUILT_IN, new Budget(Examples.prices("1000/1000"), limit), window, Duration.ofSeconds(60), T0);
    }

    private NextCallAction advice() {
        return health.advise(CALL, 0, now);
    }

    private void calls(int count, FailureKind kind) {
        IntStream.range(0, count).forEach(i -> call(failure(kind)));
    }

    private void call(Resolved resolved) {
        health.ended(health.started(CALL, now), Examples.reply(TokenUsage.NONE, RateLimits.NONE), resolved, now);
    }

    private void probe(Resolved resolved) {
        health.ended(health.startedProbe(now), Examples.reply(TokenUsage.NONE, RateLimits.NONE), resolved, now);
    }

    private void decided(int count, Resolved resolved, NextStep next) {
        IntStream.range(0, count)
                .forEach(i -> health.decided(new AttemptOutcome(Examples.FRESH, Examples.attempt(1, resolved), next)));
    }
}
