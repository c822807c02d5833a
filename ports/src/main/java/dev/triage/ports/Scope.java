package dev.triage.ports;

import dev.triage.domain.next.State;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The reports that a run works on.
 *
 * @param chosenByRun if present, only those that this run chose
 */
public record Scope(List<State> states, @Nullable Long chosenByRun, long firstRevisionId, long lastRevisionId) {
    public static final Scope DUE = new Scope(List.of(State.PENDING, State.RETRYABLE), null);
    public static final Scope RETRYABLE = new Scope(List.of(State.RETRYABLE), null);

    public Scope(List<State> states, @Nullable Long chosenByRun) {
        this(states, chosenByRun, 0, Long.MAX_VALUE);
    }

    public Scope between(long first, long last) {
        return new Scope(states, chosenByRun, first, last);
    }

    public static Scope chosenBy(long runId) {
        return new Scope(DUE.states(), runId);
    }
}
