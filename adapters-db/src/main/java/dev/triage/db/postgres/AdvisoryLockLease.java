package dev.triage.db.postgres;

import dev.triage.ports.LedgerBusy;
import dev.triage.ports.LedgerFailure;
import dev.triage.ports.out.WorkerRegistry;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.support.JdbcUtils;

/** Holds an advisory lock on a session of its own, and takes it again when the server has dropped that session. */
final class AdvisoryLockLease implements WorkerRegistry.Signal {
    private static final int ANSWER_SECONDS = 10;

    private final Server server;
    private final AdvisoryLock lock;
    private final String holder;
    private volatile @Nullable Connection session;
    private volatile boolean closed;
    private int sessionId;

    private AdvisoryLockLease(Server server, AdvisoryLock lock, String command) {
        this.server = server;
        this.lock = lock;
        this.holder =
                "`triage " + command + "`, process " + ProcessHandle.current().pid();
    }

    /**
     * Throws {@link LedgerBusy} if another process has the lock.
     *
     * @param onLoss is told if another process takes the lock while the session is down
     */
    static AdvisoryLockLease take(Server server, AdvisoryLock lock, String command, Consumer<String> onLoss) {
        AdvisoryLockLease hold = new AdvisoryLockLease(server, lock, command);
        try {
            hold.connect();
        } catch (SQLException | DataAccessException e) {
            throw server.failure(e);
        }
        Thread keeper = new Thread(() -> hold.keep(onLoss), "lock");
        keeper.setDaemon(true);
        keeper.start();
        return hold;
    }

    /** Closing alone would return before the server has let go. */
    @Override
    public void close() {
        closed = true;
        Connection last = session;
        try (last) {
            if (last != null) {
                AdvisoryLock.on(last).execute("SELECT pg_advisory_unlock_all()");
            }
        } catch (SQLException | DataAccessException sessionIsGone) {
            // And its locks with it.
        }
    }

    private void keep(Consumer<String> onLoss) {
        while (!closed) {
            try {
                if ((session == null || !session.isValid(ANSWER_SECONDS)) && !closed) {
                    JdbcUtils.closeConnection(session);
                    connect();
                }
            } catch (LedgerBusy e) {
                onLoss.accept("The database dropped the connection, and another run took the ledger meanwhile.");
                return;
            } catch (SQLException | RuntimeException stillDown) {
                session = null;
            }
            LockSupport.parkNanos(Outages.PAUSE.toNanos());
        }
        JdbcUtils.closeConnection(session);
    }

    private void connect() throws SQLException {
        Connection fresh = server.getConnection();
        try {
            fresh.setClientInfo("ApplicationName", holder);
            AdvisoryLock.on(fresh).execute("SET idle_session_timeout = 0");
            while (!lock.tryTake(fresh)) {
                lock.holders(fresh).forEach(this::refuse);
            }
            sessionId = fresh.unwrap(PGConnection.class).getBackendPID();
            session = fresh;
        } catch (SQLException | RuntimeException e) {
            fresh.close();
            throw e;
        }
    }

    private void refuse(AdvisoryLock.Holder other) {
        if (other.session() == sessionId) {
            throw new LedgerFailure("The server has not yet noticed that our last session is gone.", null);
        }
        throw new LedgerBusy("Another run holds the ledger at " + server.name() + ": " + other.description()
                + ". Wait for it to end.");
    }
}
