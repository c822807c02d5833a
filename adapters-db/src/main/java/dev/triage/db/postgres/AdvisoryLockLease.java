package dev.triage.db.postgres;

import dev.triage.db.jdbc.LedgerErrors;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.ports.LedgerBusyException;
import dev.triage.ports.LedgerException;
import dev.triage.ports.out.WorkerRegistry;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;

/** Holds an advisory lock on a session of its own, and takes it again when the server has dropped that session. */
final class AdvisoryLockLease implements WorkerRegistry.Signal {
    private static final int ANSWER_SECONDS = 10;
    private static final String LOST =
            "The database dropped the connection, and another run took the ledger meanwhile.";

    private final PostgresDataSource server;
    private final AdvisoryLock lock;
    private final String holder;
    private @Nullable Connection session;
    private boolean closed;
    private long sessionId;
    private volatile boolean lost;

    private AdvisoryLockLease(PostgresDataSource server, AdvisoryLock lock, String holder) {
        this.server = server;
        this.lock = lock;
        this.holder = LedgerErrors.describeHolder(holder);
    }

    /**
     * Throws {@link LedgerBusyException} if another process has the lock.
     *
     * @param onLoss is told if another process takes the lock while the session is down
     */
    static AdvisoryLockLease take(
            PostgresDataSource server, AdvisoryLock lock, String holder, Consumer<String> onLoss) {
        AdvisoryLockLease lease = new AdvisoryLockLease(server, lock, holder);
        try {
            lease.connect();
        } catch (SQLException | DataAccessException e) {
            throw server.failure(e);
        }
        Thread renewer = new Thread(
                () -> {
                    while (lease.renew(onLoss)) {
                        LockSupport.parkNanos(OutageRetry.PAUSE.toNanos());
                    }
                },
                "lock");
        renewer.setDaemon(true);
        renewer.start();
        return lease;
    }

    void check() {
        if (lost) {
            throw new LedgerBusyException(LOST);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        release();
    }

    /** Returns whether to go on renewing. */
    private synchronized boolean renew(Consumer<String> onLoss) {
        try {
            if (!closed && (session == null || !session.isValid(ANSWER_SECONDS))) {
                release();
                connect();
            }
        } catch (LedgerBusyException e) {
            lost = true;
            onLoss.accept(LOST);
        } catch (SQLException | RuntimeException stillDown) {
            release();
        }
        return !closed && !lost;
    }

    /** Closing alone would return before the server has let go, and a pooled session would keep the lock. */
    private void release() {
        try (Connection last = session) {
            session = null;
            if (last != null) {
                lock.release(last);
            }
        } catch (SQLException | DataAccessException sessionIsGone) {
            // And its lock with it.
        }
    }

    private void connect() throws SQLException {
        Connection fresh = server.forWriting().getConnection();
        try {
            fresh.setClientInfo("ApplicationName", holder);
            SqlValues.on(fresh).execute("SET idle_session_timeout = 0");
            long id = SqlValues.number(SqlValues.on(fresh), "SELECT pg_backend_pid()");
            while (!lock.tryTake(fresh)) {
                lock.holders(fresh).forEach(this::refuse);
            }
            sessionId = id;
            session = fresh;
        } catch (SQLException | RuntimeException e) {
            fresh.close();
            throw e;
        }
    }

    private void refuse(AdvisoryLock.Holder other) {
        if (other.session() == sessionId) {
            throw new LedgerException("The server has not yet noticed that our last session is gone.", null);
        }
        throw LedgerErrors.busy(server.name(), other.description());
    }
}
