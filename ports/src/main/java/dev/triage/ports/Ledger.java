package dev.triage.ports;

import dev.triage.domain.Labelled;
import dev.triage.domain.Task;
import dev.triage.domain.intake.Arrival;
import dev.triage.domain.intake.Change;
import dev.triage.domain.intake.FileStamp;
import dev.triage.domain.next.DueReport;
import dev.triage.domain.next.Outcome;
import dev.triage.domain.next.Standing;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The record of every report, attempt and run, and the only restart state. Each method is one transaction that is on disk
 * when it returns, or throws {@link LedgerFailure} and has changed nothing. For one thread at a time.
 */
public interface Ledger {

    /** The task in force, unless no run has set one. */
    Optional<Task> task();

    /**
     * Makes this the task in force. If that is a change, it gets a new version and reopens the validation failures.
     *
     * @return its version
     */
    int adopt(Task task, long runId);

    /**
     * Opens a run, and closes as lost any that was left open. Only the holder of the database's lock may call it.
     *
     * @return the run's id, which is above every earlier one
     */
    long startRun(String command);

    /**
     * Adds to the calls that could be unrecorded at any moment, which are all that a crash can lose. Whoever has stored all
     * of its calls takes its number off again.
     */
    void expectCalls(long runId, long unrecordedAtMost);

    /** The model of the latest attempt, unless there has been none. */
    Optional<String> lastModel();

    /** Counts a probe, and its cost if that is known, on the run. */
    void recordProbe(long runId, @Nullable BigDecimal cost);

    Tally tally(long runId);

    RunTotals finishRun(long runId, RunOutcome outcome, @Nullable String message);

    /** Knows the files that had been read whole when it was asked for. */
    Predicate<FileStamp> filesRead();

    /** Stores what intake found, and says for each report in turn what became of it. */
    List<Admission> admit(long runId, List<Arrival> arrivals);

    /**
     * Chooses reports for {@link Scope#chosenBy} this run.
     *
     * @throws InvalidInput if a report is named that is unknown or ambiguous
     */
    void choose(long runId, Choice choice);

    /**
     * Chooses reports, and makes them due again with their counts at zero, on record. Returns how many. If the run before
     * did not complete the same choice, this one goes on with it. A ticket that no outcome replaces comes back.
     */
    long reopen(long runId, Choice choice);

    long countDue(Scope scope);

    /** Cuts what is due into so many equal parts, or into single reports if there are fewer. */
    List<Scope> split(Scope scope, int parts);

    /** The next few reports that are due, in the order of their revision ids. Empty when there are no more. */
    List<DueReport> due(Scope scope, long afterRevisionId);

    /**
     * Stores every attempt. A report moves only if it has not moved on since it was due.
     *
     * @return the outcomes that were not too late for their report
     */
    List<Outcome> record(List<Outcome> outcomes);

    BatchLedger batches();

    /** Empty for a report that was forgotten. */
    Optional<Standing> standing(long reportId);

    /**
     * Removes the reports' text, outputs and errors, and keeps their cost. Returns how many. The bytes are gone from the
     * files of an embedded database once it is closed.
     *
     * @throws InvalidInput if a report is unknown or ambiguous
     */
    int forget(Choice.Named reports);

    /** Does the work, whose calls to this ledger see each other's changes, and then undoes them all. */
    <T> T rehearse(Supplier<T> work);

    /** How far a run is, by what all its processes have stored. Calls are attempts and probes. */
    record Tally(long reports, long calls, BigDecimal knownCost) {}

    record Admission(long reportId, Change change) {}

    /** The reports that a run worked on, by where it left them, and the sum of its known costs. */
    record RunTotals(
            long resolved,
            long retryable,
            long failed,
            @Nullable BigDecimal cost) {}

    enum RunOutcome implements Labelled {
        RUNNING,
        /** It reached the end of its work, whatever became of the reports. */
        COMPLETED,
        HALTED,
        STOPPED,
        /** Its process died or failed, perhaps with calls unrecorded. */
        LOST
    }
}
