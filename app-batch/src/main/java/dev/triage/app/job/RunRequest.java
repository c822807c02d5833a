package dev.triage.app.job;

import dev.triage.domain.Task;
import dev.triage.files.Intake;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.out.DueScope;
import org.jspecify.annotations.Nullable;

/**
 * What a command asks of the job.
 *
 * @param intake null when there is nothing to read
 * @param task null to keep the ledger's, when no call is to be made
 */
public record RunRequest(
        String command, @Nullable Intake intake, @Nullable Task task, Selection selection) {

    /** Which reports to work on. */
    public sealed interface Selection {
        record Within(DueScope scope) implements Selection {}

        record Chosen(ReportFilter choice) implements Selection {}

        record Reopened(ReportFilter choice) implements Selection {}

        /** The one report on standard input, and no other. */
        record Stdin() implements Selection {}
    }
}
