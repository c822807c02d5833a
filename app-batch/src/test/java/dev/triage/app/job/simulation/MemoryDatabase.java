package dev.triage.app.job.simulation;

import dev.triage.db.jdbc.LockedDatabase;
import dev.triage.db.jdbc.Migrations;
import dev.triage.ports.LedgerException;
import java.util.UUID;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.h2.jdbcx.JdbcConnectionPool;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceUtils;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** The real tables and views, with no disk to wait for. */
public final class MemoryDatabase implements LockedDatabase {
    private final JdbcConnectionPool pool =
            JdbcConnectionPool.create("jdbc:h2:mem:" + UUID.randomUUID() + ";QUERY_CACHE_SIZE=128", "", "");
    /** The pool would empty H2's cache of statements each time that it hands a connection out. */
    private final SingleConnectionDataSource connection;

    public final JdbcTemplate jdbc;

    public MemoryDatabase() {
        Migrations.apply(pool);
        connection = new SingleConnectionDataSource(DataSourceUtils.getConnection(pool), true);
        jdbc = new JdbcTemplate(connection);
    }

    void clear() {
        Stream.of(
                        "run",
                        "task",
                        "report",
                        "revision",
                        "revision_text",
                        "attempt",
                        "attempt_error",
                        "report_action",
                        "review",
                        "review_decision",
                        "reviewed_ticket",
                        "attempt_index",
                        "outage",
                        "message_batch")
                .forEach(table -> jdbc.update("DELETE FROM " + table));
    }

    @Override
    public DataSource dataSource() {
        return connection;
    }

    @Override
    public void sync() {}

    @Override
    public void eraseDeletedRows() {}

    @Override
    public LedgerException failure(Throwable cause) {
        return new LedgerException(cause.toString(), cause);
    }

    @Override
    public void close() {
        connection.destroy();
        pool.dispose();
    }
}
