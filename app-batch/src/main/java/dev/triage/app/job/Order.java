package dev.triage.app.job;

import dev.triage.app.intake.Intake;
import dev.triage.domain.Task;
import dev.triage.ports.Choice;
import dev.triage.ports.Scope;
import org.jspecify.annotations.Nullable;

/**
 * What a command asks of the job.
 *
 * @param intake null when there is nothing to read
 * @param task null to keep the ledger's, when no call is to be made
 */
public record Order(
        String command, @Nullable Intake intake, @Nullable Task task, Selection selection) {

    /** Which reports to work on. */
    public sealed interface Selection {
        record Within(Scope scope) implements Selection {}

        record Chosen(Choice choice) implements Selection {}

        record Reopened(Choice choice) implements Selection {}

        /** The one report on standard input, and no other. */
        record Stdin() implements Selection {}
    }
}
