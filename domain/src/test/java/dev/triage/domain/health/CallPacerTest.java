package dev.triage.domain.health;

import static dev.triage.domain.Examples.T0;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.Examples;
import dev.triage.domain.FailureKind;
import dev.triage.domain.RateLimits;
import dev.triage.domain.RateLimits.Limit;
import dev.triage.domain.RateLimits.Resource;
import dev.triage.domain.Reply;
import dev.triage.domain.Resolved;
import dev.triage.domain.TokenUsage;
import dev.triage.domain.cost.CallSize;
import dev.triage.domain.health.NextCallAction.ThrottleReason;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pace against a model of the service, on a clock of its own: a bucket that holds one second, and replies after one. */
class CallPacerTest {
    private static final CallSize CALL = new CallSize(2_000, 4_096);
    private static final TokenUsage USAGE = new TokenUsage(200, 100, 100, 5_000, null);

    private record Tally(int served, int refused) {}

    private record Pending(Instant at, InFlightCall started, Reply reply, Resolved resolved) {}

    @ParameterizedTest
    @CsvSource({"REQUESTS, 1000, 1", "REQUESTS, 6000, 1", "INPUT_TOKENS, 1000000, 300", "OUTPUT_TOKENS, 400000, 100"})
    void aLimitThatItWasNotToldIsUsedNearlyWholeWithNoRefusal(Resource resource, long perMinute, int each) {
        Tally tally = aMinute(resource, perMinute, each, 1);
        assertThat((double) tally.served() * each / perMinute).isBetween(0.95, 1.02);
        assertThat(tally.refused()).isZero();
    }

    @Test
    void runsThatShareAnAccountGiveWayToEachOther() {
        Tally tally = aMinute(Resource.REQUESTS, 3_000, 1, 3);
        assertThat(tally.served()).isGreaterThan(2_400);
        assertThat(tally.refused()).isLessThan(tally.served() / 10);
    }

    @ParameterizedTest
    @CsvSource({"REQUESTS, REQUEST_LIMIT", "INPUT_TOKENS, INPUT_TOKEN_LIMIT", "OUTPUT_TOKENS, OUTPUT_TOKEN_LIMIT"})
    void theAdviceNamesTheLimitAndWhenItLifts(Resource resource, ThrottleReason throttle) {
        CallPacer pacer = new CallPacer(ConcurrencyWindow.of(9));
        pacer.ended(start(pacer, T0), reply(resource, 120, 0, TokenUsage.NONE), Examples.OK, 0, T0);
        assertThat(pacer.advise(CALL, 0, T0)).isEqualTo(new NextCallAction.Wait(throttle, T0.plusMillis(500)));
    }

    @Test
    void aBucketThatHoldsMoreAllowsABurstLessTheCallsOnTheirWay() {
        CallPacer pacer = new CallPacer(ConcurrencyWindow.of(99));
        pacer.ended(start(pacer, T0), reply(Resource.REQUESTS, 50, 40, USAGE), Examples.OK, 5, T0);
        assertThat(burst(pacer, T0)).isEqualTo(15);
        assertThat(burst(pacer, T0.plusSeconds(3_600))).isEqualTo(19);
    }

    @Test
    void aGuessAtTheTokensIsCorrectedByTheUsage() {
        CallPacer pacer = new CallPacer(ConcurrencyWindow.of(99));
        pacer.ended(start(pacer, T0), reply(Resource.INPUT_TOKENS, 60_000, 6_000, USAGE), Examples.OK, 0, T0);
        InFlightCall guessed = start(pacer, T0);
        assertThat(guessed.charged()).isEqualTo(Map.of(Resource.INPUT_TOKENS, 300.0));
        pacer.ended(guessed, reply(Resource.INPUT_TOKENS, 60_000, 0, TokenUsage.of(1_470, 0)), Examples.OK, 0, T0);
        assertThat(start(pacer, T0).charged().get(Resource.INPUT_TOKENS)).isBetween(899.9, 900.1);
        assertThat(burst(pacer, T0)).isZero();
    }

    @Test
    void onlyARefusalDespiteTheMetersLowersTheShareAndItComesBackWithTime() {
        CallPacer pacer = new CallPacer(ConcurrencyWindow.of(9_999));
        Reply refusal = reply(Resource.REQUESTS, 120_000, 0, TokenUsage.NONE);
        Resolved limited = Examples.failure(FailureKind.RATE_LIMITED);
        pacer.ended(start(pacer, T0), refusal, limited, 0, T0);
        Instant later = T0.plusSeconds(2);
        assertThat(burst(pacer, later)).isEqualTo(990);
        pacer.ended(start(pacer, later), refusal, limited, 0, later);
        assertThat(burst(pacer, later.plusSeconds(10))).isEqualTo(693);
        assertThat(burst(pacer, later.plusSeconds(20))).isBetween(792, 793);
        assertThat(pacer.window()).isEqualTo(9_999);
    }

    @Test
    void workersEachTakeTheirShareOfALimit() {
        assertThat(new Limit(900, 30).sharedBy(3)).isEqualTo(new Limit(300, 10));
    }

    private static Tally aMinute(Resource resource, long perMinute, int each, int runs) {
        List<CallPacer> paces = Stream.generate(
                        () -> new CallPacer(ConcurrencyWindow.findingItsSize(ConcurrencyWindow.LARGEST)))
                .limit(runs)
                .toList();
        List<List<Pending>> pending =
                Stream.<List<Pending>>generate(ArrayList::new).limit(runs).toList();
        double level = perMinute / 60.0;
        int served = 0;
        int refused = 0;
        for (int millis = 0; millis < 60_000; millis += 5) {
            Instant now = T0.plusMillis(millis);
            level = Math.min(level + perMinute / 12_000.0, perMinute / 60.0);
            for (int run = 0; run < runs; run++) {
                CallPacer pacer = paces.get(run);
                List<Pending> inFlight = pending.get(run);
                for (Pending call : inFlight.stream()
                        .filter(call -> !call.at().isAfter(now))
                        .toList()) {
                    inFlight.remove(call);
                    pacer.ended(call.started(), call.reply(), call.resolved(), inFlight.size(), now);
                }
                while (pacer.advise(CALL, inFlight.size(), now) instanceof NextCallAction.GoOn) {
                    boolean admitted = level >= each;
                    level -= admitted ? each : 0;
                    served += admitted ? 1 : 0;
                    refused += admitted ? 0 : 1;
                    inFlight.add(new Pending(
                            now.plusMillis(admitted ? 1_000 : 5),
                            start(pacer, now),
                            reply(resource, perMinute, (long) level, admitted ? USAGE : TokenUsage.NONE),
                            admitted ? Examples.OK : Examples.failure(FailureKind.RATE_LIMITED)));
                }
            }
        }
        return new Tally(served, refused);
    }

    private static int burst(CallPacer pacer, Instant now) {
        int calls = 0;
        for (; calls < 10_000 && pacer.advise(CALL, 0, now) instanceof NextCallAction.GoOn; calls++) {
            start(pacer, now);
        }
        return calls;
    }

    private static InFlightCall start(CallPacer pacer, Instant now) {
        return new InFlightCall(CALL, now, false, pacer.charge(CALL, now));
    }

    private static Reply reply(Resource resource, long perMinute, long remaining, TokenUsage usage) {
        return Examples.reply(usage, new RateLimits(Map.of(resource, new Limit(perMinute, remaining)), null));
    }
}
