package dev.triage.ports.in;

import java.util.Optional;

/** Tells a chat what the runs of one ledger came to: halts, unreadable input, and tickets that newly match. */
public interface Notifier {
    /** Before a run: refuses a field or a value that its tickets cannot have, with {@link dev.triage.domain.InvalidInput}. */
    void checkFields(RunSettings settings);

    /**
     * After a run: sends one message with all that has not been told yet, or none if there is nothing to tell.
     *
     * @param runBroke whether the run ended in an exception, of which the ledger may know nothing
     * @return why it could not be sent. What the ledger has of it then goes with the next message
     */
    Optional<String> send(boolean runBroke);
}
