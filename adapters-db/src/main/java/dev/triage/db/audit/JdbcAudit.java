package dev.triage.db.audit;

import dev.triage.db.jdbc.Database;
import dev.triage.db.jdbc.HeldLock;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.review.JdbcReviewStore;
import dev.triage.ports.Feed;
import dev.triage.ports.LedgerBusyException;
import dev.triage.ports.audit.RowConsumer;
import dev.triage.ports.audit.TicketEntry;
import dev.triage.ports.out.AuditReader;
import dev.triage.ports.out.LedgerSnapshot;
import dev.triage.ports.out.ReviewStore;
import java.time.Duration;
import java.time.InstantSource;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;

/** The audit of any {@link Database}. */
public final class JdbcAudit implements AuditReader {
    private static final String MARK = """
            MERGE INTO feed_mark m
            USING (VALUES (CAST(? AS BIGINT), CAST(? AS VARCHAR), CAST(? AS BIGINT), CAST(? AS TIMESTAMP WITH TIME ZONE),
                CAST(? AS BIGINT)))
                AS s (report, feed, attempt, moment, digest)
            ON m.report_id = s.report AND m.feed = s.feed
            WHEN MATCHED THEN UPDATE SET attempt_id = s.attempt, exported_at = s.moment, review_digest = s.digest
            WHEN NOT MATCHED THEN INSERT VALUES (s.report, s.feed, s.attempt, s.moment, s.digest)""";

    private static final int MARKS_A_BATCH = 1000;

    private final Database database;
    private final InstantSource clock;

    public JdbcAudit(Database database, InstantSource clock) {
        this.database = database;
        this.clock = clock;
    }

    @Override
    public <T> T read(Function<LedgerSnapshot, T> work) {
        return database.read(Database.Role.OWNER, connection -> {
            boolean hasWriter = database.dialect().hasWriter(connection);
            database.dialect().beginSnapshot(connection);
            return work.apply(
                    new JdbcLedgerSnapshot(SqlValues.client(SqlValues.on(connection)), hasWriter, clock.instant()));
        });
    }

    @Override
    public <T> T withFeedLock(Feed feed, Supplier<T> work) {
        RetryTemplate whileBusy = new RetryTemplate(RetryPolicy.builder()
                .includes(LedgerBusyException.class)
                .maxRetries(Long.MAX_VALUE)
                .delay(Duration.ofMillis(200))
                .timeout(Duration.ofMinutes(10))
                .build());
        try (HeldLock unused = whileBusy.invoke(() -> database.lockFeed(feed))) {
            return work.get();
        }
    }

    @Override
    public void markExported(Feed feed, List<TicketEntry.ExportMark> tickets) {
        if (tickets.isEmpty()) {
            return;
        }
        OffsetDateTime now = SqlValues.time(clock.instant());
        database.writeWithoutLock(connection -> SqlValues.on(connection)
                .batchUpdate(MARK, tickets, MARKS_A_BATCH, (statement, ticket) -> {
                    statement.setLong(1, ticket.reportId());
                    statement.setString(2, feed.name());
                    statement.setLong(3, ticket.attemptId());
                    statement.setObject(4, now);
                    statement.setLong(5, ticket.reviewDigest());
                }));
    }

    @Override
    public void query(String sql, Duration limit, RowConsumer rows) {
        QueryTimeout.await(
                limit,
                () -> database.read(
                        Database.Role.AUDITOR,
                        connection -> new UserQuery(connection, database.dialect(), limit).run(sql, rows)));
    }

    @Override
    public ReviewStore reviews() {
        return JdbcReviewStore.beside(database);
    }
}
