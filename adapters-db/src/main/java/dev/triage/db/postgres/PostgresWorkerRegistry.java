package dev.triage.db.postgres;

import dev.triage.ports.LedgerBusyException;
import dev.triage.ports.out.WorkerRegistry;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.support.JdbcUtils;

/** Each signal is an advisory lock, which every other session can see. */
final class PostgresWorkerRegistry implements WorkerRegistry {
    /** After a restart, the others need a moment to take their locks again. */
    private static final Duration RECONNECT_TIME = Duration.ofSeconds(5);

    private final PostgresDataSource server;
    private final OutageRetry outages;
    private @Nullable Connection session;
    private long settledAt = System.nanoTime();

    PostgresWorkerRegistry(PostgresDataSource server, OutageRetry outages) {
        this.server = server;
        this.outages = outages;
    }

    @Override
    public Signal enlist() {
        return AdvisoryLockLease.take(server, AdvisoryLock.WORKER, "a worker", never -> {});
    }

    @Override
    public int workers() {
        return holders(AdvisoryLock.WORKER);
    }

    @Override
    public Signal open(long runId) {
        return outages.retryOnOutage(() -> AdvisoryLockLease.take(
                server, AdvisoryLock.openRun(runId), "the manager of run " + runId, never -> {}));
    }

    @Override
    public synchronized boolean isOpen(long runId) {
        while (holders(AdvisoryLock.openRun(runId)) == 0) {
            if (System.nanoTime() - settledAt > 0) {
                return false;
            }
            LockSupport.parkNanos(OutageRetry.PAUSE.toNanos());
        }
        return true;
    }

    @Override
    public Optional<Signal> claim(long stepId, Runnable onLoss) {
        try {
            return Optional.of(outages.retryOnOutage(() ->
                    AdvisoryLockLease.take(server, AdvisoryLock.partition(stepId), "a worker", why -> onLoss.run())));
        } catch (LedgerBusyException taken) {
            return Optional.empty();
        }
    }

    @Override
    public boolean isClaimed(long stepId) {
        return holders(AdvisoryLock.partition(stepId)) > 0;
    }

    @Override
    public boolean revoke(long stepId) {
        return inSession(AdvisoryLock.partition(stepId)::tryTake);
    }

    @Override
    public synchronized void close() {
        JdbcUtils.closeConnection(session);
        session = null;
    }

    private int holders(AdvisoryLock lock) {
        return inSession(lock::holders).size();
    }

    private synchronized <T> T inSession(Function<Connection, T> work) {
        return outages.retryOnOutage(() -> {
            try {
                if (session == null) {
                    session = server.forWriting().getConnection();
                }
                return work.apply(session);
            } catch (SQLException | DataAccessException e) {
                close();
                settledAt = System.nanoTime() + RECONNECT_TIME.toNanos();
                throw server.failure(e);
            }
        });
    }
}
