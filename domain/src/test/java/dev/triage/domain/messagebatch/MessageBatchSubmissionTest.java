package dev.triage.domain.messagebatch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.Task;
import dev.triage.domain.retry.AttemptSetup;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessageBatchSubmissionTest {
    private static final Instant SENT = Instant.parse("2027-01-01T00:00:00Z");

    private final MessageBatchSubmission submission = new MessageBatchSubmission(
            MessageBatchSubmission.newNonce(),
            new AttemptSetup(1, 1, Task.BUILT_IN, "batches", "model"),
            5,
            SENT,
            SENT.minusSeconds(7_200),
            null,
            BigDecimal.ZERO,
            0);

    @Test
    void resultsAreKeptForTwentyNineDays() {
        assertThat(submission.pastRetention(SENT.plus(Duration.ofDays(29)))).isFalse();
        assertThat(submission.pastRetention(SENT.plus(Duration.ofDays(29)).plusSeconds(1)))
                .isTrue();
    }

    @Test
    void aBatchMayBeMissingForADay() {
        Instant dayLater = SENT.plus(Duration.ofDays(1));
        OpenMessageBatch missing = new OpenMessageBatch(3, submission, null, 5, SENT);
        assertThat(missing.missingTooLong(dayLater)).isFalse();
        assertThat(missing.missingTooLong(dayLater.plusSeconds(1))).isTrue();
        assertThat(missing.knownAs("b_1").missingTooLong(dayLater.plusSeconds(1)))
                .isFalse();
    }

    @Test
    void aBatchTellsItsNameAndHowLongItTook() {
        OpenMessageBatch unconfirmed = new OpenMessageBatch(3, submission, null, 5, null);
        assertThat(List.of(unconfirmed.name(), unconfirmed.knownAs("b_1").name()))
                .containsExactly("batch 3", "batch 3 (b_1)");
        RemoteMessageBatch ended = new RemoteMessageBatch("b_1", 5, SENT, SENT.plusSeconds(9), false);
        assertThat(ended.ended()).isTrue();
        assertThat(ended.took()).hasSeconds(9);
        assertThat(new RemoteMessageBatch("b_1", 5, SENT, null, false).ended()).isFalse();
    }

    @Property(seed = "7", tries = 200)
    void anIdFitsTheApiAndLeadsBackToItsRevisionInItsOwnBatchOnly(
            @ForAll @LongRange(min = 1, max = 999_999_999_999L) long revision) {
        String id = MessageBatchSubmission.customId(submission.nonce(), revision);

        assertThat(id).matches("[a-zA-Z0-9_-]{1,64}");
        assertThat(submission.revisionOf(id)).contains(revision);
        assertThat(submission.revisionOf(MessageBatchSubmission.customId(MessageBatchSubmission.newNonce(), revision)))
                .isEmpty();
        assertThat(submission.revisionOf(id + "x")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"5, PT0S, true", "5, PT-2H, true", "5, PT5H, true", "4, PT0S, false", "5, PT-3H, false", "5, P2D, false"
    })
    void aCandidateHasTheSameSizeAndCameAfterTheNewestBatchBeforeIt(int requests, Duration after, boolean could) {
        assertThat(submission.couldBe(new RemoteMessageBatch("id", requests, SENT.plus(after), null, false)))
                .isEqualTo(could);
    }
}
