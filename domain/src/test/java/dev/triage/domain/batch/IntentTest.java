package dev.triage.domain.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.Task;
import dev.triage.domain.next.Run;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntentTest {
    private static final Instant SENT = Instant.parse("2027-01-01T00:00:00Z");

    private final Intent intent = new Intent(
            Intent.newNonce(),
            new Run(1, 1, Task.BUILT_IN, "batches", "model"),
            5,
            SENT,
            SENT.minusSeconds(7_200),
            null,
            BigDecimal.ZERO,
            0);

    @Property(seed = "7", tries = 200)
    void anIdFitsTheApiAndLeadsBackToItsRevisionInItsOwnBatchOnly(
            @ForAll @LongRange(min = 1, max = 999_999_999_999L) long revision) {
        String id = Intent.customId(intent.nonce(), revision);

        assertThat(id).matches("[a-zA-Z0-9_-]{1,64}");
        assertThat(intent.revisionOf(id)).contains(revision);
        assertThat(intent.revisionOf(Intent.customId(Intent.newNonce(), revision)))
                .isEmpty();
        assertThat(intent.revisionOf(id + "x")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"5, PT0S, true", "5, PT-2H, true", "5, PT5H, true", "4, PT0S, false", "5, PT-3H, false", "5, P2D, false"
    })
    void aCandidateHasTheSameSizeAndCameAfterTheNewestBatchBeforeIt(int requests, Duration after, boolean could) {
        assertThat(intent.couldBe(new RemoteBatch("id", requests, SENT.plus(after), null, false)))
                .isEqualTo(could);
    }

    @ParameterizedTest
    @CsvSource({"0, 29, false", "0, 31, true", "300, 301, false", "300, 331, true", "3600, 3600, true"})
    void aBatchGetsTimeToShowAfterItsUploadMustHaveEnded(long overAt, long now, boolean wouldShow) {
        assertThat(intent.wouldShow(SENT.plusSeconds(overAt), SENT.plusSeconds(now)))
                .isEqualTo(wouldShow);
    }
}
