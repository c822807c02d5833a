package dev.triage.db.h2;

import java.io.Closeable;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;

/**
 * A user's query runs in the writer's process. This cancels it before it fills the heap, since H2 would then shut the
 * database, and the run would lose the answers in hand.
 */
final class QueryMemoryGuard implements Closeable {
    private static final Duration PAUSE = Duration.ofMillis(25);

    /** Above this share of the heap, garbage included, it is worth a collection to learn the truth. */
    private static final double SUSPECT = 0.8;

    private static final double MOST_LIVE = 0.6;

    private final SessionLocal writer;
    private volatile boolean closed;

    QueryMemoryGuard(Connection writer) throws SQLException {
        this.writer = (SessionLocal) writer.unwrap(JdbcConnection.class).getSession();
        Thread thread = new Thread(this::watch, "query memory");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() {
        closed = true;
    }

    private void watch() {
        while (!closed) {
            LockSupport.parkNanos(PAUSE.toNanos());
            if (usedShare() > SUSPECT && !queries().isEmpty()) {
                System.gc();
                if (usedShare() > MOST_LIVE) {
                    queries().forEach(SessionLocal::cancel);
                }
            }
        }
    }

    private List<SessionLocal> queries() {
        return Stream.of(writer.getDatabase().getSessions(false))
                .filter(session ->
                        session.getUser() != null && session.getUser().getName().equalsIgnoreCase(LedgerFolder.AUDITOR))
                .toList();
    }

    private static double usedShare() {
        Runtime heap = Runtime.getRuntime();
        return (double) (heap.totalMemory() - heap.freeMemory()) / heap.maxMemory();
    }
}
