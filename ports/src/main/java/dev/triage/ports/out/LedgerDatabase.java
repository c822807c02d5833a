package dev.triage.ports.out;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.Remedy;
import java.util.Map;
import java.util.Optional;

/** The home of one ledger. One process at a time may hold its lock, and any number may read. */
public interface LedgerDatabase extends AutoCloseable {
    /** For messages: an absolute path, or a URL with no secret in it. */
    String name();

    boolean exists();

    /**
     * Takes the lock, which ends with its process, and creates or migrates the ledger.
     *
     * @param holder what to tell another process that finds the ledger locked
     * @throws LedgerBusy if the lock is taken
     * @throws InvalidInput if a newer release wrote the ledger, which is then left untouched
     */
    Ledger open(String holder);

    AuditReader audit();

    SearchIndex searchIndex();

    /** Reads without the lock. */
    IndexSource indexSource();

    /** Copies the whole ledger into a new one, all or nothing. Returns the rows of each table, counted on both sides. */
    Map<String, Long> copyTo(LedgerDatabase target, String holder);

    /** For the user, if rows that were deleted stay in this database's files. */
    Optional<String> whereDeletedRowsLinger();

    /** Throws {@link InvalidInput} unless the ledger is on a server. */
    WorkerAccess forWorkers();

    /** Frees a ledger in memory. Any other holds nothing unless it is {@linkplain #open open}, and needs no closing. */
    @Override
    default void close() {}

    default LedgerDatabase existing() {
        if (!exists()) {
            throw new InvalidInput("There is no ledger at " + name() + ".", Remedy.NAME_A_LEDGER);
        }
        return this;
    }

    /** How workers write beside the holder of the lock. */
    interface WorkerAccess {
        /** Whether there is a ledger in this release's format. Refuses one from a newer release. */
        boolean ready();

        /** Opens it without the lock, to store outcomes only. */
        Ledger join();

        WorkerRegistry registry();
    }
}
