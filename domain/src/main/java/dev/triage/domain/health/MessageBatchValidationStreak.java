package dev.triage.domain.health;

import static java.util.Objects.requireNonNull;

import dev.triage.domain.Resolved;
import dev.triage.domain.retry.AttemptOutcome;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A {@link ValidationStreak} for Message Batches. A batch of corrections holds nothing but failures, so "in a row" is by
 * the order of the reports, not of the results.
 */
public final class MessageBatchValidationStreak {
    private final BitSet reportIds = new BitSet();
    private @Nullable AttemptOutcome lastInvalid;

    /** Takes a report's last outcome of the run. */
    public void add(AttemptOutcome outcome) {
        if (outcome.attempt().resolved() instanceof Resolved.Failure failure
                && failure.kind().failedValidation()) {
            reportIds.set(Math.toIntExact(outcome.report().reportId()));
            lastInvalid = outcome;
        }
    }

    public Optional<RunHalt> halt() {
        ValidationStreak streak = new ValidationStreak();
        for (int id : reportIds.stream().toArray()) {
            streak = reportIds.get(id - 1) ? streak : new ValidationStreak();
            Optional<RunHalt> halt = streak.after(requireNonNull(lastInvalid));
            if (halt.isPresent()) {
                return halt;
            }
        }
        return Optional.empty();
    }
}
