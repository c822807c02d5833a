package dev.triage.db.postgres;

import dev.triage.db.jdbc.SqlValues;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.UUID;
import javax.sql.DataSource;
import org.postgresql.PGConnection;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * Finds a pooler that hands one server session to several clients in turn, as PgBouncer does in transaction mode. Locks
 * and settings belong to a session, so through such a pooler two runs would both get the lock.
 */
final class PoolerCheck {
    private static final int ROUNDS = 3;

    private PoolerCheck() {}

    /** It leaves nothing in a shared session but a variable that nobody reads. */
    static boolean sharesSessions(Connection first, DataSource source) throws SQLException {
        JdbcTemplate mine = SqlValues.on(first);
        // A pooler makes up the process id that it gives a client at login.
        if (first.isWrapperFor(PGConnection.class)
                && String.valueOf(first.unwrap(PGConnection.class).getBackendPID())
                        .equals(mine.queryForObject("SELECT pg_backend_pid()", String.class))) {
            return false;
        }
        String mark = UUID.randomUUID().toString();
        mine.execute("SET triage.session = '" + mark + "'");
        try (Connection second = source.getConnection()) {
            for (int round = 0; round < ROUNDS; round++) {
                if (!sees(first, mark) || sees(second, mark) || !sees(first, mark)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean sees(Connection connection, String mark) {
        return mark.equals(SqlValues.on(connection)
                .queryForObject("SELECT current_setting('triage.session', TRUE)", String.class));
    }
}
