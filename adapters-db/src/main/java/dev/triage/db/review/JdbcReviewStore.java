package dev.triage.db.review;

import dev.triage.db.jdbc.Database;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.jdbc.Transactions;
import dev.triage.db.reports.AttemptCounter;
import dev.triage.db.reports.LifecycleSql;
import dev.triage.domain.Ticket;
import dev.triage.domain.review.Decision;
import dev.triage.domain.review.Review;
import dev.triage.domain.review.ReviewSubject;
import dev.triage.domain.review.Signature;
import dev.triage.ports.out.ReviewStore;
import java.sql.ResultSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Stores reviews, from inside a run or beside one. */
public abstract class JdbcReviewStore implements ReviewStore {
    abstract <T> T read(Function<JdbcTemplate, T> work);

    abstract <T> T write(Function<JdbcTemplate, T> work);

    /** For the holder of the ledger's lock. */
    public static ReviewStore within(Transactions transactions) {
        return new JdbcReviewStore() {
            @Override
            <T> T read(Function<JdbcTemplate, T> work) {
                return transactions.read(() -> work.apply(transactions.jdbc()));
            }

            @Override
            <T> T write(Function<JdbcTemplate, T> work) {
                return transactions.write(() -> work.apply(transactions.jdbc()));
            }
        };
    }

    /** Neither waits for a run to end nor turns one away. */
    public static ReviewStore beside(Database database) {
        return new JdbcReviewStore() {
            @Override
            <T> T read(Function<JdbcTemplate, T> work) {
                return database.read(Database.Role.OWNER, connection -> work.apply(SqlValues.on(connection)));
            }

            @Override
            <T> T write(Function<JdbcTemplate, T> work) {
                AtomicReference<T> result = new AtomicReference<>();
                database.writeWithoutLock(
                        connection -> result.updateAndGet(earlier -> work.apply(SqlValues.on(connection))));
                return Objects.requireNonNull(result.get());
            }
        };
    }

    @Override
    public Optional<ReviewSubject> subject(long reportId) {
        return read(jdbc -> new ReviewTable(SqlValues.client(jdbc)).subject(reportId));
    }

    @Override
    public Map<Long, Ticket> reviewedTickets() {
        return read(jdbc -> new ReviewedTicketTable(SqlValues.client(jdbc)).reviewed());
    }

    @Override
    public void add(Map<Long, Review> reviews) {
        change(jdbc -> {
            reviews.forEach((reportId, review) -> add(jdbc, reportId, review));
            return reviews.size();
        });
    }

    @Override
    public int undo(List<Long> reportIds, Signature signature) {
        return change(jdbc -> {
            int undone = 0;
            for (long reportId : reportIds) {
                if (new ReviewTable(jdbc).remove(reportId)) {
                    new ReviewedTicketTable(jdbc).remove(reportId);
                    log(jdbc, reportId, "undo", "back to the model's answer", signature);
                    undone++;
                }
            }
            return undone;
        });
    }

    @Override
    public int refit(BiFunction<Review, Integer, Review> fit) {
        return change(jdbc -> {
            ReviewTable table = new ReviewTable(jdbc);
            int lapsed = 0;
            int version = jdbc.sql(LifecycleSql.TASK_VERSION)
                            .query((row, number) -> row.getInt(1))
                            .single()
                    + 1;
            for (long reportId : table.reportIds()) {
                Review before = table.find(reportId).orElseThrow();
                Review after = fit.apply(before, version);
                if (!after.equals(before)) {
                    table.put(reportId, after);
                    lapsed += (int) added(after, before.decisions())
                            .filter(it -> it.lapsedInTask() != null)
                            .count();
                }
            }
            return lapsed;
        });
    }

    private int change(Function<JdbcClient, Integer> work) {
        return write(jdbc -> {
            AttemptCounter.lock(jdbc);
            return work.apply(SqlValues.client(jdbc));
        });
    }

    private static void add(JdbcClient jdbc, long reportId, Review review) {
        if (!jdbc.sql("SELECT id FROM report WHERE id = ? AND NOT forgotten")
                .param(reportId)
                .query(ResultSet::next)) {
            return;
        }
        ReviewTable table = new ReviewTable(jdbc);
        Optional<Review> before = table.find(reportId);
        Review after = before.map(it -> it.and(review)).orElse(review);
        table.put(reportId, after);
        new ReviewedTicketTable(jdbc).write(reportId, after);
        added(after, before.map(Review::decisions).orElse(List.of()))
                .forEach(decision -> log(
                        jdbc,
                        reportId,
                        "review",
                        decision.field() == null
                                ? "accepted"
                                : decision.field() + "=" + Objects.toString(decision.value(), ""),
                        decision.signature()));
    }

    private static Stream<Decision> added(Review review, List<Decision> before) {
        return review.decisions().stream().filter(decision -> !before.contains(decision));
    }

    private static void log(JdbcClient jdbc, long reportId, String action, String detail, Signature by) {
        jdbc.sql(
                        "INSERT INTO report_action (report_id, action, detail, actor, acted_at, note) VALUES (?, ?, ?, ?, ?, ?)")
                .params(SqlValues.row(reportId, action, detail, by.actor(), SqlValues.time(by.at()), by.note()))
                .update();
    }
}
