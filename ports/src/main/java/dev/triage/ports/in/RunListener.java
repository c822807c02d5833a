package dev.triage.ports.in;

import dev.triage.domain.Remedy;
import dev.triage.domain.health.NextCallAction;
import dev.triage.domain.intake.IntakeNote;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.intake.ReportChange;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.domain.tracker.IssueWrite;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hears what a run does. What it is told of results and problems is on disk already. */
public interface RunListener {
    default void problem(IntakeProblem problem) {}

    /** The reports read so far, by what they meant for the ledger. */
    default void read(Map<ReportChange, Long> reports) {}

    /** Intake is over. The notes count what it passed over or altered. */
    default void readAll(Map<ReportChange, Long> reports, List<IntakeNote> notes) {}

    default void progress(Progress progress) {}

    /** The run has nothing to do but wait. It says so every moment. */
    default void waiting(String what, Duration soFar) {}

    /** Reports that this run has done with. */
    default void settled(List<ReportStatus> reports) {}

    /** A write that was made to the issue of the report with this key or, in a preview, would be. */
    default void published(String key, IssueWrite write) {}

    /** The remedy is what the user can do about it, if anything. */
    default void note(String message, @Nullable Remedy remedy) {}

    default void note(String message) {
        note(message, null);
    }

    /**
     * How far the triage step is.
     *
     * @param spent null when the model has no price
     */
    record Progress(
            long done, long total, @Nullable BigDecimal spent, NextCallAction.ThrottleReason throttle, int window) {}
}
