package dev.triage.domain.health;

import dev.triage.domain.Resolved;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.NextStep;
import java.util.Optional;

/** So many reports in a row that fail validation point at the schema, not at the reports. */
public final class ValidationStreak {
    private static final int LIMIT = 20;

    private int length;

    public Optional<RunHalt> after(AttemptOutcome outcome) {
        if (!(outcome.attempt().resolved() instanceof Resolved.Failure failure)) {
            length = 0;
        } else if (failure.kind().failedValidation()
                && outcome.next() instanceof NextStep.GiveUp
                && ++length >= LIMIT) {
            String detail = LIMIT + " reports in a row failed validation; the last was "
                    + outcome.report().key();
            return Optional.of(new RunHalt(RunHalt.Cause.VALIDATION, detail));
        }
        return Optional.empty();
    }
}
