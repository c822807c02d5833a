package dev.triage.ports;

/** Another command holds the database. The message names it. */
public final class LedgerBusyException extends LedgerException {
    private static final long serialVersionUID = 1;

    public LedgerBusyException(String message) {
        super(message, null);
    }
}
