package dev.triage.domain.health;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.FailureKind;
import dev.triage.domain.RawResponse;
import dev.triage.domain.Reply;
import dev.triage.domain.ReportText;
import dev.triage.domain.Resolved;
import dev.triage.domain.Task;
import dev.triage.domain.retry.Attempt;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.AttemptSetup;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.FailureHistory;
import dev.triage.domain.retry.NextStep;
import java.time.Instant;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BatchValidationStreakTest {
    private final MessageBatchValidationStreak streak = new MessageBatchValidationStreak();

    @Test
    void onlyTwentyNeighboursHaltTheRunInWhateverOrderTheyCome() {
        LongStream.rangeClosed(1, 39)
                .filter(id -> id != 20)
                .forEach(id -> streak.add(failed(id, FailureKind.INVALID_OUTPUT)));
        streak.add(failed(40, FailureKind.REFUSED));
        streak.add(failed(41, FailureKind.INVALID_OUTPUT));
        assertThat(streak.halt()).isEmpty();

        streak.add(failed(20, FailureKind.INVALID_OUTPUT));
        assertThat(streak.halt().map(RunHalt::cause)).contains(RunHalt.Cause.VALIDATION);
    }

    private static AttemptOutcome failed(long id, FailureKind kind) {
        return new AttemptOutcome(
                new DueReport(id, id, 0, "BUG-" + id, ReportText.of("Title", ""), FailureHistory.NONE),
                new Attempt(
                        new AttemptSetup(1, 1, Task.BUILT_IN, "batches", "model"),
                        Instant.EPOCH,
                        Instant.EPOCH,
                        Reply.of(new RawResponse.Message("end_turn", "{}", List.of()), null),
                        new Resolved.Failure(kind, "why", List.of()),
                        null),
                new NextStep.GiveUp("why"));
    }
}
