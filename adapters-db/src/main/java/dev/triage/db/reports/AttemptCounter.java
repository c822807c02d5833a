package dev.triage.db.reports;

import org.springframework.dao.QueryTimeoutException;
import org.springframework.jdbc.core.JdbcTemplate;

/** The one row that gives attempts their ids. Its lock also makes a review and an answer take turns, so neither misses the other. */
public final class AttemptCounter {
    /** H2 gives up on a row's lock after two seconds, which a large sheet of reviews may hold for longer. */
    private static final int TRIES = 300;

    private AttemptCounter() {}

    /** Locks the row until the transaction ends. */
    public static void advance(JdbcTemplate jdbc, int attempts) {
        for (int tries = 1; ; tries++) {
            try {
                jdbc.update("UPDATE attempt_counter SET last_id = last_id + ?", attempts);
                return;
            } catch (QueryTimeoutException e) {
                if (tries == TRIES) {
                    throw e;
                }
            }
        }
    }

    public static void lock(JdbcTemplate jdbc) {
        advance(jdbc, 0);
    }
}
