package dev.triage.ports;

/** Another command holds the database. The message names it. */
public final class LedgerBusy extends LedgerFailure {
    private static final long serialVersionUID = 1;

    public LedgerBusy(String message) {
        super(message, null);
    }
}
