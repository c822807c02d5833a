package dev.triage.domain.retry;

import static dev.triage.domain.Examples.FRESH;
import static dev.triage.domain.Examples.OK;
import static dev.triage.domain.Examples.attempt;
import static dev.triage.domain.Examples.failure;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.Examples;
import dev.triage.domain.FailureKind;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OutcomeDeciderTest {
    private static final Attempt REJECTED = attempt(1, failure(FailureKind.REJECTED));

    private final List<AttemptOutcome> outcomes = new ArrayList<>();
    private final List<Outage> outages = new ArrayList<>();
    private final OutcomeDecider decider =
            new OutcomeDecider(new RetryPolicy(3, 5, 2, Duration.ofMinutes(1)), () -> 0, outcomes::add);

    @Test
    void aProbeDecidesOnlyTheAttemptsThatEndedBeforeItWasSent() {
        decider.add(FRESH, REJECTED);
        decider.probeSent();
        decider.add(FRESH, REJECTED);
        assertThat(decider.undecided()).isEqualTo(2);

        decider.probeEnded(OK, Examples.T0, outages::add);
        assertThat(decider.undecided()).isEqualTo(1);

        decider.decideWithoutProbe();
        assertThat(decider.undecided()).isZero();
        assertThat(outcomes)
                .extracting(it -> it.status().kind())
                .containsExactly(FailureKind.REJECTED, FailureKind.UNKNOWN);
    }

    @Test
    void anEarlierProbeCanStillBlameTheSetUp() {
        decider.add(FRESH, REJECTED);
        decider.decideWithoutProbe();
        decider.probeEnded(failure(FailureKind.REJECTED), Examples.T0, outages::add);
        decider.add(FRESH, REJECTED);
        decider.decideWithoutProbe();

        assertThat(outcomes)
                .extracting(it -> it.status().kind())
                .containsExactly(FailureKind.UNKNOWN, FailureKind.SETUP);
    }

    @Test
    void aFaultOfAnEarlierSetUpHaltsNothing() {
        decider.addFromEarlierSetUp(FRESH, attempt(1, failure(FailureKind.SETUP)));
        decider.addFromEarlierSetUp(FRESH, attempt(1, OK));

        assertThat(outcomes)
                .extracting(AttemptOutcome::next)
                .containsExactly(new NextStep.Later(), new NextStep.Done());
    }

    @Test
    void aRetryIsSentAfterItsDelayEvenIfTheApisClockIsAhead() {
        decider.add(FRESH, attempt(1, failure(FailureKind.UNAVAILABLE)));
        AttemptOutcome retry = outcomes.get(0);
        Instant ended = retry.attempt().endedAt();

        assertThat(retry.resendAt(1, ended.plusSeconds(9))).contains(ended.plusSeconds(1));
        assertThat(retry.resendAt(1, ended.minusSeconds(9))).contains(ended.minusSeconds(8));
    }

    @Test
    void whatWaitsForTheNextRunIsDueAtOnceIfAnEarlierRunSentIt() {
        Attempt attempt = attempt(2, failure(FailureKind.UNAVAILABLE));
        AttemptOutcome later = new AttemptOutcome(FRESH, attempt, new NextStep.Later());

        assertThat(later.resendAt(1, attempt.endedAt())).contains(Instant.EPOCH);
        assertThat(later.resendAt(2, attempt.endedAt())).isEmpty();
        assertThat(new AttemptOutcome(FRESH, attempt, new NextStep.GiveUp("no")).resendAt(1, attempt.endedAt()))
                .isEmpty();
    }

    @Test
    void aProbeWithNoAnswerFreesEveryCallSinceTheLastThatWasServed() {
        decider.add(FRESH, unavailableAt(0));
        decider.add(FRESH, attempt(1, OK));
        decider.add(FRESH, unavailableAt(3));
        decider.add(FRESH, unavailableAt(2));
        decider.add(FRESH.after(unavailableAt(2)).after(unavailableAt(4)), unavailableAt(5));
        assertThat(decider.undecided()).isEqualTo(1);
        decider.probeSent();
        decider.probeEnded(failure(FailureKind.UNAVAILABLE), Examples.T0.plusSeconds(6), outages::add);

        assertThat(outages).containsExactly(new Outage(1, Examples.T0.plusSeconds(2), Examples.T0.plusSeconds(6)));
        assertThat(outcomes.get(4).next()).isInstanceOf(NextStep.Again.class);
        decider.add(FRESH.after(unavailableAt(2)).after(unavailableAt(4)), unavailableAt(6));
        assertThat(decider.undecided())
                .as("a late call of that outage needs no probe")
                .isZero();
    }

    @Test
    void anAnsweredProbeShowsNoOutageAndEndsTheCallsThatTheNextCouldFree() {
        decider.add(FRESH, unavailableAt(0));
        decider.probeEnded(OK, Examples.T0, outages::add);
        decider.probeEnded(failure(FailureKind.TIMEOUT), Examples.T0, outages::add);
        assertThat(outages).isEmpty();
    }

    @Test
    void aCallThatAwaitsTheProbeIsFreedThoughASlowerOneWasServedMeanwhile() {
        decider.add(Examples.after(FRESH, 1, FailureKind.TIMEOUT, FailureKind.TIMEOUT), unavailableAt(0));
        decider.add(FRESH, attempt(1, OK));
        decider.probeSent();
        decider.probeEnded(failure(FailureKind.TIMEOUT), Examples.T0, outages::add);
        assertThat(outages).hasSize(1);
    }

    private static Attempt unavailableAt(int second) {
        return attempt(1, Examples.T0.plusSeconds(second), failure(FailureKind.UNAVAILABLE), null);
    }

    @Test
    void aRejectionInAFormatThatTheProbeFoundRefusedIsSentAgainForFree() {
        decider.add(FRESH, REJECTED);
        decider.probeSent();
        decider.formatChanged(Examples.T0.plusSeconds(1));
        decider.probeEnded(OK, Examples.T0.plusSeconds(1), outages::add);
        decider.add(FRESH, REJECTED);
        decider.add(FRESH, attempt(1, Examples.T0.plusSeconds(1), failure(FailureKind.REJECTED), null));

        assertThat(outcomes)
                .extracting(it -> it.status().kind())
                .containsExactly(FailureKind.INTERRUPTED, FailureKind.INTERRUPTED);
        assertThat(outcomes.get(0).next()).isEqualTo(new NextStep.Again(Duration.ZERO));
        assertThat(decider.undecided()).isEqualTo(1);
    }
}
