package dev.triage.domain.retry;

import static dev.triage.domain.Examples.FRESH;
import static dev.triage.domain.Examples.OK;
import static dev.triage.domain.Examples.T0;
import static dev.triage.domain.Examples.after;
import static dev.triage.domain.Examples.attempt;
import static dev.triage.domain.Examples.failure;
import static dev.triage.domain.FailureKind.AUTH;
import static dev.triage.domain.FailureKind.INTERRUPTED;
import static dev.triage.domain.FailureKind.INVALID_OUTPUT;
import static dev.triage.domain.FailureKind.NO_OUTPUT;
import static dev.triage.domain.FailureKind.RATE_LIMITED;
import static dev.triage.domain.FailureKind.REJECTED;
import static dev.triage.domain.FailureKind.SETUP;
import static dev.triage.domain.FailureKind.TIMEOUT;
import static dev.triage.domain.FailureKind.TRUNCATED;
import static dev.triage.domain.FailureKind.UNAVAILABLE;
import static dev.triage.domain.FailureKind.UNKNOWN;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.Examples;
import dev.triage.domain.FailureKind;
import dev.triage.domain.Request;
import dev.triage.domain.Resolved;
import dev.triage.domain.TokenUsage;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RetryPolicyTest {
    private static final RetryPolicy POLICY = new RetryPolicy(3, 5, 2, ofSeconds(60));
    private static final NextStep LATER = new NextStep.Later();

    @Test
    void aTicketEndsIt() {
        AttemptOutcome outcome = POLICY.decide(FRESH, attempt(1, OK), null, 0);
        assertThat(outcome.next()).isEqualTo(new NextStep.Done());
        assertThat(outcome.status()).isEqualTo(ReportStatus.resolved("BUG-1", Examples.TICKET));
        assertThat(POLICY.needsProbe(FRESH, attempt(1, OK))).isFalse();
        assertThat(FRESH.after(attempt(1, OK))).isEqualTo(FRESH);
    }

    @Test
    void retriesBackOffUntilTheRunsTriesAreUsed() {
        assertThat(next(FRESH, 1, NO_OUTPUT)).isEqualTo(again(1));
        assertThat(next(after(FRESH, 1, NO_OUTPUT), 1, NO_OUTPUT)).isEqualTo(again(2));
        assertThat(next(after(FRESH, 1, NO_OUTPUT, TIMEOUT), 1, NO_OUTPUT)).isEqualTo(LATER);
        assertThat(next(after(FRESH, 1, NO_OUTPUT, TIMEOUT, TIMEOUT), 2, NO_OUTPUT))
                .isEqualTo(again(1));
    }

    @Test
    void aRetryableFailureStandsAsRetryable() {
        assertThat(POLICY.decide(FRESH, attempt(1, failure(TIMEOUT)), null, 0).status())
                .isEqualTo(new ReportStatus("BUG-1", ReportState.RETRYABLE, failure(TIMEOUT)));
    }

    @Test
    void backOffIsJitteredAndCapped() {
        assertThat(Backoff.after(3, 1)).isEqualTo(ofSeconds(2));
        assertThat(Backoff.after(3, 0.5)).isEqualTo(ofSeconds(3));
        assertThat(Backoff.after(5_000, 0)).isEqualTo(ofSeconds(30));
    }

    @Test
    void afterTheLastAttemptItHasFailedWithItsLastKind() {
        DueReport worn = after(FRESH, 1, TIMEOUT, TIMEOUT, TIMEOUT, TIMEOUT);
        assertThat(POLICY.needsProbe(worn, attempt(2, failure(TRUNCATED)))).isFalse();
        assertThat(POLICY.decide(worn, attempt(2, failure(NO_OUTPUT)), failure(NO_OUTPUT), 0)
                        .next())
                .isEqualTo(LATER);
        assertThat(POLICY.decide(worn, attempt(2, failure(NO_OUTPUT)), OK, 0).status())
                .isEqualTo(new ReportStatus(
                        "BUG-1",
                        ReportState.FAILED,
                        new Resolved.Failure(
                                NO_OUTPUT,
                                "gave up after 5 attempts: because of no_output",
                                failure(NO_OUTPUT).errors())));
    }

    @Test
    void aReportWithNoAnswerFailsOnlyIfTheProbeGetsOne() {
        DueReport worn = after(FRESH, 1, TIMEOUT, TIMEOUT, TIMEOUT, TIMEOUT);
        Attempt last = attempt(2, failure(UNAVAILABLE));
        assertThat(POLICY.needsProbe(after(FRESH, 1, TIMEOUT, TIMEOUT, TIMEOUT), last))
                .isFalse();
        assertThat(POLICY.needsProbe(worn, last)).isTrue();
        assertThat(POLICY.decide(worn, last, OK, 0).next()).isInstanceOf(NextStep.GiveUp.class);
        assertThat(POLICY.decide(worn, last, null, 0).next()).isEqualTo(LATER);
        for (FailureKind probe : List.of(UNAVAILABLE, RATE_LIMITED, AUTH, REJECTED)) {
            assertThat(POLICY.decide(worn, last, failure(probe), 0).next()).isEqualTo(LATER);
        }
    }

    @Test
    void aReportThatAnOutageTookPastTheLimitStillGetsARunsTries() {
        DueReport spared = after(after(FRESH, 1, TIMEOUT, TIMEOUT, TIMEOUT), 2, TIMEOUT, TIMEOUT);
        assertThat(next(spared, 3, NO_OUTPUT)).isEqualTo(again(1));
        assertThat(next(after(spared, 3, NO_OUTPUT), 3, UNAVAILABLE)).isEqualTo(again(2));
        assertThat(next(after(spared, 3, NO_OUTPUT, UNAVAILABLE), 3, TRUNCATED)).isInstanceOf(NextStep.GiveUp.class);
    }

    @Test
    void theProbeSaysWhoseFaultA400Is() {
        Attempt rejected = attempt(1, failure(REJECTED));
        assertThat(POLICY.needsProbe(FRESH, rejected)).isTrue();
        assertThat(judged(rejected, OK)).containsExactly(REJECTED, NextStep.GiveUp.class);
        assertThat(judged(rejected, failure(INVALID_OUTPUT))).containsExactly(REJECTED, NextStep.GiveUp.class);
        assertThat(judged(rejected, failure(REJECTED))).containsExactly(SETUP, NextStep.Hold.class);
        assertThat(judged(rejected, failure(UNAVAILABLE))).containsExactly(UNKNOWN, NextStep.Again.class);
        assertThat(judged(rejected, null)).containsExactly(UNKNOWN, NextStep.Again.class);
    }

    @Test
    void aRequestIsTooLargeOnlyIfTheProbeIsNot() {
        Attempt large = attempt(1, failure(FailureKind.TOO_LARGE));
        assertThat(POLICY.needsProbe(FRESH, large)).isTrue();
        assertThat(judged(large, OK)).containsExactly(FailureKind.TOO_LARGE, NextStep.GiveUp.class);
        assertThat(judged(large, failure(FailureKind.TOO_LARGE))).containsExactly(SETUP, NextStep.Hold.class);

        Attempt longAnswer =
                new Attempt(large.run(), T0, T0, Examples.reply(TokenUsage.of(9, 65_536)), large.resolved(), null);
        assertThat(POLICY.needsProbe(FRESH, longAnswer)).isFalse();
    }

    @Test
    void aLastTryWithNoAnswerIsPutToTheProbeUnlessTheCallerWaitsForNoOutage() {
        DueReport tried = after(FRESH, 1, TIMEOUT, TIMEOUT);
        Attempt last = attempt(1, failure(UNAVAILABLE));
        RetryPolicy hasty = new RetryPolicy(3, 5, 2, ofSeconds(60), false);
        assertThat(POLICY.needsProbe(tried, last)).isTrue();
        assertThat(POLICY.needsProbe(tried, attempt(1, failure(NO_OUTPUT)))).isFalse();
        assertThat(hasty.needsProbe(tried, last)).isFalse();
        assertThat(hasty.decide(tried.knowing(List.of(new Outage(1, T0, T0))), last, null, 0)
                        .next())
                .isEqualTo(LATER);
    }

    @Test
    void theCallsOfAnOutageCountTowardNoLimit() {
        DueReport spoiled = after(FRESH, 1, TIMEOUT, TIMEOUT, TIMEOUT, TIMEOUT);
        assertThat(next(spoiled.knowing(List.of(new Outage(1, T0, T0))), 2, TRUNCATED))
                .isEqualTo(again(1));
        for (Outage other : List.of(
                new Outage(7, T0, T0),
                new Outage(1, T0.plusMillis(1), T0.plusSeconds(1)),
                new Outage(1, T0.minusSeconds(1), T0.minusMillis(1)))) {
            assertThat(next(spoiled.knowing(List.of(other)), 2, TRUNCATED)).isInstanceOf(NextStep.GiveUp.class);
        }
        DueReport cutOff = after(FRESH, 1, TRUNCATED, TRUNCATED, TRUNCATED, TRUNCATED);
        assertThat(next(cutOff.knowing(List.of(new Outage(1, T0, T0))), 2, TRUNCATED))
                .isInstanceOf(NextStep.GiveUp.class);
    }

    @Test
    void aCorrectionUsesNoTryAndCarriesTheLastValue() {
        DueReport invalid = after(FRESH, 1, TIMEOUT, TIMEOUT, INVALID_OUTPUT);
        assertThat(next(after(FRESH, 1, TIMEOUT, TIMEOUT), 1, INVALID_OUTPUT)).isEqualTo(again(0));
        assertThat(next(invalid, 1, INVALID_OUTPUT)).isEqualTo(again(0));
        assertThat(next(after(invalid, 1, INVALID_OUTPUT), 1, INVALID_OUTPUT))
                .isEqualTo(new NextStep.GiveUp("because of invalid_output"));
        assertThat(invalid.request().correction())
                .isEqualTo(new Request.Correction("{\"a\":0}", List.of("/a: is wrong")));
        assertThat(after(invalid, 1, TIMEOUT).request()).isEqualTo(invalid.request());
        assertThat(after(FRESH, 1, TIMEOUT).request()).isEqualTo(Request.of(Examples.TEXT));
    }

    @ParameterizedTest
    @EnumSource(names = {"SCHEMA_MISMATCH", "REFUSED", "LIMIT_REACHED"})
    void anyOtherPermanentFailureIsFinal(FailureKind kind) {
        assertThat(next(FRESH, 1, kind)).isInstanceOf(NextStep.GiveUp.class);
    }

    @Test
    void theTokenCapDoublesWithEachCut() {
        assertThat(after(FRESH, 1, TRUNCATED, TIMEOUT, TRUNCATED).request().maxTokens())
                .isEqualTo(16_384);
        assertThat(after(FRESH, 1, TRUNCATED, TRUNCATED, TRUNCATED, TRUNCATED, TRUNCATED)
                        .request()
                        .maxTokens())
                .isEqualTo(65_536);
    }

    @Test
    void freeFailuresCountTowardNoLimit() {
        DueReport limited = after(FRESH, 1, RATE_LIMITED, RATE_LIMITED, AUTH, RATE_LIMITED, INTERRUPTED, RATE_LIMITED);
        assertThat(next(limited, 1, TIMEOUT)).isEqualTo(again(1));
        assertThat(next(limited, 1, RATE_LIMITED)).isEqualTo(again(8));
        assertThat(next(limited, 2, RATE_LIMITED)).isEqualTo(again(1));
        assertThat(next(FRESH, 1, INTERRUPTED)).isEqualTo(LATER);
        assertThat(next(FRESH, 1, AUTH)).isEqualTo(new NextStep.Hold());
    }

    @Test
    void aRateLimitIsWaitedOutForThePatience() {
        DueReport limited = after(FRESH, 1, RATE_LIMITED);
        assertThat(at(limited, 10, RATE_LIMITED, ofSeconds(7))).isEqualTo(again(7));
        assertThat(at(limited, 59, RATE_LIMITED, null)).isEqualTo(again(1));
        assertThat(at(limited, 60, RATE_LIMITED, null)).isEqualTo(LATER);
        assertThat(at(limited, 10, RATE_LIMITED, ofSeconds(50))).isEqualTo(LATER);
        assertThat(at(FRESH, 0, UNAVAILABLE, ofSeconds(60))).isEqualTo(again(60));
        assertThat(at(FRESH, 0, UNAVAILABLE, ofSeconds(61))).isEqualTo(LATER);
    }

    @Test
    void thePurposeFollowsFromTheHistory() {
        assertThat(FRESH.purpose()).isEqualTo(AttemptPurpose.FIRST);
        assertThat(new DueReport(1, 1, 1, "BUG-1", Examples.TEXT, FailureHistory.NONE).purpose())
                .isEqualTo(AttemptPurpose.REOPENED);
        assertThat(after(FRESH, 1, TIMEOUT, INVALID_OUTPUT).purpose()).isEqualTo(AttemptPurpose.CORRECTION);
        assertThat(after(FRESH, 1, INVALID_OUTPUT, TIMEOUT).purpose()).isEqualTo(AttemptPurpose.RETRY);
    }

    @Test
    void anOutcomeKnowsWhetherItsRunHasCountedTheReport() {
        DueReport tried = after(FRESH, 7, TIMEOUT);
        assertThat(POLICY.decide(tried, attempt(7, OK), null, 0).followsAttemptOfSameRun())
                .isTrue();
        assertThat(POLICY.decide(tried, attempt(8, OK), null, 0).followsAttemptOfSameRun())
                .isFalse();
    }

    @Property(seed = "2", tries = 500)
    void whateverFailsTheCallsThatCountAreBounded(@ForAll @Size(min = 40, max = 40) List<FailureKind> failures) {
        DueReport report = FRESH;
        long run = 1;
        for (FailureKind kind : failures) {
            AttemptOutcome outcome = POLICY.decide(report, attempt(run, failure(kind)), OK, 0.5);
            report = report.after(outcome.attempt());
            long thisRun = run;
            FailureHistory history = report.history();
            assertThat(history.count(failed -> failed.runId() == thisRun && counts(failed)))
                    .isLessThanOrEqualTo(3);
            assertThat(history.count(RetryPolicyTest::counts)).isLessThanOrEqualTo(5);
            assertThat(history.count(failed -> failed.kind() == INVALID_OUTPUT)).isLessThanOrEqualTo(3);
            if (outcome.next() instanceof NextStep.GiveUp) {
                assertThat(kind.verdict()).isIn(FailureKind.Verdict.RETRYABLE, FailureKind.Verdict.PERMANENT);
                return;
            }
            run += outcome.next() instanceof NextStep.Again ? 0 : 1;
        }
    }

    private static boolean counts(FailureHistory.FailedAttempt failed) {
        return failed.kind().verdict() == FailureKind.Verdict.RETRYABLE;
    }

    private static List<Object> judged(Attempt attempt, Resolved probe) {
        AttemptOutcome outcome = POLICY.decide(FRESH, attempt, probe, 0);
        return List.of(outcome.status().kind(), outcome.next().getClass());
    }

    private static NextStep next(DueReport report, long runId, FailureKind kind) {
        return POLICY.decide(report, attempt(runId, failure(kind)), null, 0).next();
    }

    private static NextStep at(DueReport report, int second, FailureKind kind, Duration retryAfter) {
        return POLICY.decide(report, attempt(1, T0.plusSeconds(second), failure(kind), retryAfter), null, 0)
                .next();
    }

    private static NextStep again(int seconds) {
        return new NextStep.Again(ofSeconds(seconds));
    }
}
