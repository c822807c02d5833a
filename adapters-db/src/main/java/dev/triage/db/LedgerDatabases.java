package dev.triage.db;

import dev.triage.db.h2.H2Database;
import dev.triage.db.h2.InMemoryDatabase;
import dev.triage.db.jdbc.Database;
import dev.triage.db.postgres.OutageRetry;
import dev.triage.db.postgres.PostgresDataSource;
import dev.triage.db.postgres.PostgresDatabase;
import dev.triage.db.postgres.PostgresUrl;
import dev.triage.db.search.IndexFolder;
import dev.triage.db.search.MemoryIndex;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.ports.out.SearchIndex;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.sql.DataSource;

/** The places where a ledger can be kept. Runs and actions are recorded under the name {@code actor}. */
public final class LedgerDatabases {
    private static final Duration LONGEST_OUTAGE = Duration.ofMinutes(5);

    private static volatile boolean ownsProcess;

    private LedgerDatabases() {}

    /**
     * Makes the JVM-wide settings that only a program of our own may make. It must come before H2 is first used. Without
     * it, a ledger in a folder cannot be read by other processes while it is open.
     */
    public static void configureOwnProcess() {
        System.setProperty("h2.bindAddress", "127.0.0.1");
        // H2 would hash every value that passes through, in the hope of meeting it again.
        System.setProperty("h2.objectCache", "false");
        ownsProcess = true;
    }

    public static LedgerDatabase inFolder(Path folder, String actor) {
        return ledgerIn(
                new H2Database(folder),
                actor,
                new IndexFolder(folder.toAbsolutePath().resolve("index")));
    }

    /** A new, private ledger that leaves nothing on disk. {@link LedgerDatabase#close} frees it. */
    public static LedgerDatabase inMemory(String actor) {
        return ledgerIn(InMemoryDatabase.create(), actor, new MemoryIndex());
    }

    /**
     * Connects only when it is used.
     *
     * @param notices is told when the server goes away and when it is back
     * @param onLockLost must end the work soon: another run has the lock by now. Outcomes can still be stored.
     */
    public static LedgerDatabase onPostgres(
            String url, Map<String, String> env, String actor, Consumer<String> notices, Consumer<String> onLockLost) {
        if (ownsProcess) {
            DriverLog.LOGGER.setLevel(Level.OFF);
        }
        PostgresDataSource server = PostgresDataSource.at(new PostgresUrl(url), env);
        Database database = new PostgresDatabase(server, new OutageRetry(LONGEST_OUTAGE, notices), onLockLost);
        return ledgerIn(database, actor, IndexFolder.inCache(env, database.name()));
    }

    /**
     * A ledger in a schema of its own, which is created if it is missing, on a host program's PostgreSQL or H2. An open
     * ledger keeps one connection for its lock, and borrows up to two more at a time. If it loses the lock, it gives out no
     * more work.
     */
    public static LedgerDatabase on(DataSource host, String schema, String actor) {
        return on(host, schema, actor, notice -> {}, why -> {});
    }

    /** As {@link #on(DataSource, String, String)}, with the callbacks of {@link #onPostgres}. */
    public static LedgerDatabase on(
            DataSource host, String schema, String actor, Consumer<String> notices, Consumer<String> onLockLost) {
        Database database = HostSchema.open(host, schema, new OutageRetry(LONGEST_OUTAGE, notices), onLockLost);
        return ledgerIn(database, actor, IndexFolder.inCache(System.getenv(), database.name()));
    }

    private static LedgerDatabase ledgerIn(Database database, String actor, SearchIndex index) {
        return new JdbcLedgerDatabase(database, actor, InstantSource.system(), index);
    }

    /** Loads the JDK's logging only when PostgreSQL is used. A logger that nobody refers to would lose its level. */
    private static final class DriverLog {
        static final Logger LOGGER = Logger.getLogger("org.postgresql");
    }
}
