package dev.triage.ports.out;

import dev.triage.domain.cost.UsageForecast;
import dev.triage.domain.retry.AttemptOutcome;
import java.util.List;
import java.util.Optional;

/** The ledger's record of calls. */
public interface AttemptStore {
    /**
     * Stores every attempt. A report moves only if it has not moved on since it was due.
     *
     * @return the outcomes that were not too late for their report
     */
    List<AttemptOutcome> record(List<AttemptOutcome> outcomes);

    /** The model of the latest attempt, unless there has been none. */
    Optional<String> lastModel();

    /** The latest calls that gave a ticket: those of the agent, whose requests are larger, or else the others. */
    List<UsageForecast.PastCall> recentCalls(boolean onAgent);
}
