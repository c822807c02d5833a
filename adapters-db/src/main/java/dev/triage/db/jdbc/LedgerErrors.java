package dev.triage.db.jdbc;

import dev.triage.ports.LedgerBusyException;
import dev.triage.ports.LedgerException;
import java.nio.file.FileSystemException;
import org.springframework.core.NestedExceptionUtils;

/** Tells the user why a ledger cannot be used. */
public final class LedgerErrors {
    private LedgerErrors() {}

    /** How this process appears to another that finds the ledger locked. */
    public static String describeHolder(String holder) {
        return holder + ", process " + ProcessHandle.current().pid();
    }

    public static LedgerBusyException busy(String ledger, String holder) {
        return new LedgerBusyException(
                "Another run holds the ledger at " + ledger + ": " + holder + ". Wait for it to end.");
    }

    public static LedgerException failure(String ledger, Throwable failure) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        String why = cause instanceof FileSystemException file && file.getReason() == null
                ? file.getClass().getSimpleName().replace("Exception", "") + " for " + file.getFile()
                : String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
        String advice = why.contains("No space left") || why.contains("quota") || why.contains("File too large")
                ? " Free some disk space, and run the same command again: what was stored is safe."
                : "";
        return new LedgerException("Cannot use the ledger at " + ledger + ": " + why + "." + advice, failure);
    }
}
