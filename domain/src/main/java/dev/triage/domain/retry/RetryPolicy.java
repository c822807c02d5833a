package dev.triage.domain.retry;

import dev.triage.domain.FailureKind;
import dev.triage.domain.Resolved;
import dev.triage.domain.Resolved.Failure;
import dev.triage.domain.retry.FailureHistory.FailedAttempt;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Decides a report's next step.
 *
 * @param tries retryable failures that a report may have in one run
 * @param maxAttempts retryable failures that it may have in all
 * @param corrections times that the model is asked to correct a value
 * @param patience how long free failures, such as a rate limit, are waited out
 * @param waitsOutOutages false for a caller who would rather have a failure at once
 */
public record RetryPolicy(int tries, int maxAttempts, int corrections, Duration patience, boolean waitsOutOutages) {
    public RetryPolicy(int tries, int maxAttempts, int corrections, Duration patience) {
        this(tries, maxAttempts, corrections, patience, true);
    }

    /** Whether {@link #decide} should be given a probe that was sent after this attempt ended. */
    public boolean needsProbe(DueReport report, Attempt attempt) {
        if (!(attempt.resolved() instanceof Failure failure)) {
            return false;
        }
        if (!mayBeTheService(failure)) {
            return ProbeVerdict.inDoubt(attempt);
        }
        FailureHistory history = report.history().and(attempt);
        return !history.lastIsFree()
                && (outOfAttempts(history, attempt)
                        || (waitsOutOutages && failure.kind().unanswered() && doneForThisRun(history, attempt)));
    }

    /**
     * Gives the attempt its consequence.
     *
     * @param probe null if none was needed, or none could be sent
     * @param jitter from 0 to 1
     */
    public AttemptOutcome decide(DueReport report, Attempt attempt, @Nullable Resolved probe, double jitter) {
        Attempt reconsidered = attempt.resolvedAs(ProbeVerdict.reconsider(attempt, probe));
        if (!(reconsidered.resolved() instanceof Failure failure)) {
            return new AttemptOutcome(report, reconsidered, new NextStep.Done());
        }
        FailureHistory history = report.history().and(reconsidered);
        NextStep next = switch (failure.kind().verdict()) {
            case HALT -> new NextStep.Hold();
            case PERMANENT -> afterPermanent(history, failure);
            case FREE -> afterFree(history, reconsidered, jitter);
            case RETRYABLE ->
                history.lastIsFree()
                        ? afterOutage(history, reconsidered, jitter)
                        : afterRetryable(history, reconsidered, failure, probe, jitter);
        };
        return new AttemptOutcome(report, reconsidered, next);
    }

    private NextStep afterPermanent(FailureHistory history, Failure failure) {
        boolean correct = failure.kind() == FailureKind.INVALID_OUTPUT
                && history.count(failed -> failed.kind() == FailureKind.INVALID_OUTPUT) <= corrections;
        return correct ? new NextStep.Again(Duration.ZERO) : new NextStep.GiveUp(failure.reason());
    }

    private NextStep afterFree(FailureHistory history, Attempt attempt, double jitter) {
        List<FailedAttempt> streak = history.freeStreak(attempt.runId());
        Duration left = patience.minus(Duration.between(streak.get(0).startedAt(), attempt.endedAt()));
        if (attempt.resolved().is(FailureKind.INTERRUPTED)
                || retryAfter(attempt).compareTo(left) >= 0) {
            return new NextStep.Later();
        }
        return again(attempt, Collections.min(List.of(Backoff.after(streak.size(), jitter), left)));
    }

    private NextStep afterOutage(FailureHistory history, Attempt attempt, double jitter) {
        return waitsOutOutages ? afterFree(history, attempt, jitter) : new NextStep.Later();
    }

    private NextStep afterRetryable(
            FailureHistory history, Attempt attempt, Failure failure, @Nullable Resolved probe, double jitter) {
        if (outOfAttempts(history, attempt)) {
            return mayBeTheService(failure) && !ProbeVerdict.faresBetter(probe, failure)
                    ? new NextStep.Later()
                    : new NextStep.GiveUp("gave up after " + failures(history) + " attempts: " + failure.reason());
        }
        return doneForThisRun(history, attempt)
                ? new NextStep.Later()
                : again(attempt, Backoff.after(tried(history, attempt), jitter));
    }

    private boolean doneForThisRun(FailureHistory history, Attempt last) {
        return tried(history, last) >= tries || retryAfter(last).compareTo(patience) > 0;
    }

    /** A gateway that drops the output format answers every call, and never with a value. */
    private static boolean mayBeTheService(Failure failure) {
        return failure.kind().unanswered() || failure.kind() == FailureKind.NO_OUTPUT;
    }

    /** A report that no probe could blame goes past the limit. It then gets a full run's tries, so one stray failure is not final. */
    private boolean outOfAttempts(FailureHistory history, Attempt last) {
        long failures = failures(history);
        return failures == maxAttempts
                || (failures > maxAttempts && tried(history, last) >= Math.min(tries, maxAttempts))
                || history.count(failed ->
                                history.counts(failed) && !failed.kind().unanswered())
                        >= maxAttempts;
    }

    private static long tried(FailureHistory history, Attempt last) {
        return history.count(failed -> history.counts(failed) && failed.runId() == last.runId());
    }

    private static NextStep again(Attempt attempt, Duration backoff) {
        return new NextStep.Again(Collections.max(List.of(backoff, retryAfter(attempt))));
    }

    private static Duration retryAfter(Attempt attempt) {
        return Objects.requireNonNullElse(attempt.reply().limits().retryAfter(), Duration.ZERO);
    }

    private static long failures(FailureHistory history) {
        return history.count(history::counts);
    }
}
