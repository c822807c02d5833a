package dev.triage.domain.health;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.Ending;
import dev.triage.domain.FailureKind;
import dev.triage.domain.Reply;
import dev.triage.domain.ReportText;
import dev.triage.domain.Resolved;
import dev.triage.domain.Task;
import dev.triage.domain.next.Attempt;
import dev.triage.domain.next.DueReport;
import dev.triage.domain.next.History;
import dev.triage.domain.next.NextStep;
import dev.triage.domain.next.Outcome;
import dev.triage.domain.next.Run;
import java.time.Instant;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BatchValidationStreakTest {
    private final BatchValidationStreak streak = new BatchValidationStreak();

    @Test
    void onlyTwentyNeighboursHaltTheRunInWhateverOrderTheyCome() {
        LongStream.rangeClosed(1, 39)
                .filter(id -> id != 20)
                .forEach(id -> streak.add(failed(id, FailureKind.INVALID_OUTPUT)));
        streak.add(failed(40, FailureKind.REFUSED));
        streak.add(failed(41, FailureKind.INVALID_OUTPUT));
        assertThat(streak.halt()).isEmpty();

        streak.add(failed(20, FailureKind.INVALID_OUTPUT));
        assertThat(streak.halt().map(Halt::cause)).contains(Halt.Cause.VALIDATION);
    }

    private static Outcome failed(long id, FailureKind kind) {
        return new Outcome(
                new DueReport(id, id, 0, "BUG-" + id, ReportText.of("Title", ""), History.NONE),
                new Attempt(
                        new Run(1, 1, Task.BUILT_IN, "batches", "model"),
                        Instant.EPOCH,
                        Instant.EPOCH,
                        Reply.of(new Ending.Message("end_turn", "{}", List.of()), null),
                        new Resolved.Failure(kind, "why", List.of()),
                        null),
                new NextStep.GiveUp("why"));
    }
}
