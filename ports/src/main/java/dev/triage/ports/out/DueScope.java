package dev.triage.ports.out;

import dev.triage.domain.retry.ReportState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The reports that a run works on.
 *
 * @param chosenByRun if present, only those that this run chose
 */
public record DueScope(
        List<ReportState> states, @Nullable Long chosenByRun, long firstRevisionId, long lastRevisionId) {
    public static final DueScope DUE = new DueScope(List.of(ReportState.PENDING, ReportState.RETRYABLE), null);
    public static final DueScope RETRYABLE = new DueScope(List.of(ReportState.RETRYABLE), null);

    public DueScope(List<ReportState> states, @Nullable Long chosenByRun) {
        this(states, chosenByRun, 0, Long.MAX_VALUE);
    }

    public DueScope between(long first, long last) {
        return new DueScope(states, chosenByRun, first, last);
    }

    public static DueScope chosenBy(long runId) {
        return new DueScope(DUE.states(), runId);
    }
}
