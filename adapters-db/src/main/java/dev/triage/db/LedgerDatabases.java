package dev.triage.db;

import dev.triage.db.h2.H2Database;
import dev.triage.db.postgres.PostgresDatabase;
import dev.triage.db.postgres.PostgresUrl;
import dev.triage.ports.out.LedgerDatabase;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.function.Consumer;

/** The places where a ledger can be kept. */
public final class LedgerDatabases {
    private static final Duration LONGEST_OUTAGE = Duration.ofMinutes(5);

    private LedgerDatabases() {}

    public static LedgerDatabase inFolder(Path folder, String actor) {
        return new JdbcLedgerDatabase(new H2Database(folder), actor, InstantSource.system());
    }

    /**
     * Connects only when it is used.
     *
     * @param onLockLost must end the work soon: another run has the lock by now. Outcomes can still be stored.
     */
    public static LedgerDatabase onPostgres(
            String url, Map<String, String> env, String actor, Consumer<String> notes, Consumer<String> onLockLost) {
        return new JdbcLedgerDatabase(
                new PostgresDatabase(new PostgresUrl(url), env, LONGEST_OUTAGE, notes, onLockLost),
                actor,
                InstantSource.system());
    }
}
