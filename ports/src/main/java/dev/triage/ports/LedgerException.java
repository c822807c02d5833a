package dev.triage.ports;

import org.jspecify.annotations.Nullable;

/** The database cannot be used right now. What it had stored is safe. The message is for the user. */
public class LedgerException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public LedgerException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
