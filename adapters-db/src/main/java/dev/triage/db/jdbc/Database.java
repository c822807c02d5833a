package dev.triage.db.jdbc;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.Remedy;
import dev.triage.ports.Feed;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.function.Function;

/** The home of one ledger. One process at a time may write to it, and any number may read. */
public interface Database {
    /** Holds the lock while a reader migrates an older ledger. */
    String UPGRADE = "an upgrade";

    /** Holds the lock of a feed. */
    String EXPORT = "an export of the same feed";

    /** For messages: an absolute path, or a URL with no secret in it. */
    String name();

    boolean exists();

    /**
     * Takes the lock, which ends with its process, and creates or migrates the ledger.
     *
     * @param holder what to tell another process that finds the database locked
     * @throws dev.triage.ports.LedgerBusyException if another process has the lock
     * @throws dev.triage.domain.InvalidInput if a newer release wrote the database, which is then left untouched
     */
    LockedDatabase lock(String holder);

    /**
     * Takes the lock of one feed, which no run needs.
     *
     * @throws dev.triage.ports.LedgerBusyException if another export has it
     */
    HeldLock lockFeed(Feed feed);

    /**
     * Reads, whether or not a run is going. The work may be started over if that run ends meanwhile. It must not wait for
     * anything slow, such as a pager: a run that starts meanwhile has to wait for it.
     */
    <T> T read(Role role, Work<T> work);

    /**
     * Makes one small transaction without the lock, so it neither waits for a run nor turns one away. It is on disk when
     * this returns. The work may be started over, even after its commit.
     */
    void writeWithoutLock(Work<?> work);

    /** Creates a ledger and fills it. Where it can be helped, the ledger is not there until it is full. */
    default <T> T create(String holder, Function<LockedDatabase, T> fill) {
        try (LockedDatabase locked = lock(holder)) {
            return fill.apply(locked);
        }
    }

    SqlDialect dialect();

    /** For the user, if deleted rows stay in the files. */
    default Optional<String> whereDeletedRowsLinger() {
        return Optional.empty();
    }

    default Database existing() {
        if (!exists()) {
            throw new InvalidInput("There is no ledger at " + name() + ".", Remedy.NAME_A_LEDGER);
        }
        return this;
    }

    /** Frees what a ledger in memory holds. */
    default void close() {}

    enum Role {
        /** For the program's own queries. */
        OWNER,
        /** For a user's SQL: after {@link SqlDialect#prepareFor}, may only select from the audit views. */
        AUDITOR
    }

    interface Work<T> {
        T on(Connection connection) throws SQLException;

        default T commitOn(Connection connection) throws SQLException {
            connection.setAutoCommit(false);
            T result = on(connection);
            connection.commit();
            return result;
        }
    }
}
