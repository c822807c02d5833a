package dev.triage.db;

import dev.triage.domain.InvalidInput;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.function.Function;

/** The home of one ledger. One process at a time may write to it, and any number may read. */
public interface Database {

    /** For messages: an absolute path, or a URL with no secret in it. */
    String name();

    boolean exists();

    /**
     * Takes the lock, which ends with its process, and creates or migrates the ledger.
     *
     * @param command what to tell another process that finds the database locked
     * @throws dev.triage.ports.LedgerBusy if another process has the lock
     * @throws dev.triage.domain.InvalidInput if a newer release wrote the database, which is then left untouched
     */
    LockedDatabase lock(String command);

    /**
     * Reads, whether or not a run is going. The work may be started over if that run ends meanwhile. It must not wait for
     * anything slow, such as a pager: a run that starts meanwhile has to wait for it.
     */
    <T> T read(Role role, Work<T> work);

    /**
     * Makes one small transaction without the lock, so it neither waits for a run nor turns one away. It is on disk when
     * this returns. The work may be started over, even after its commit.
     */
    void note(Work<?> work);

    /** Creates a ledger and fills it. Where it can be helped, the ledger is not there until it is full. */
    default <T> T create(String command, Function<LockedDatabase, T> fill) {
        try (LockedDatabase locked = lock(command)) {
            return fill.apply(locked);
        }
    }

    SqlDialect engine();

    /** For the user, if deleted rows stay in the files. */
    default Optional<String> whereDeletedRowsLinger() {
        return Optional.empty();
    }

    default Database existing() {
        if (!exists()) {
            throw new InvalidInput(
                    "There is no ledger at " + name() + ". Name one with --db, or start one with `triage run PATH`.");
        }
        return this;
    }

    default SharedDatabase shared() {
        if (this instanceof SharedDatabase shared) {
            return shared;
        }
        throw new InvalidInput("Workers need a ledger on PostgreSQL, and " + name() + " is a folder. Give --db"
                + " jdbc:postgresql://HOST/DATABASE; `triage copy --to` moves a ledger there.");
    }

    enum Role {
        /** For the program's own queries. */
        OWNER,
        /** For a user's SQL: after {@link SqlDialect#prepareFor}, may only select from the audit views. */
        AUDITOR
    }

    interface Work<T> {
        T on(Connection connection) throws SQLException;
    }
}
