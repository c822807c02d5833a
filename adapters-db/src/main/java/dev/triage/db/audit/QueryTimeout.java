package dev.triage.db.audit;

import static java.util.Objects.requireNonNull;

import dev.triage.domain.InvalidInput;
import dev.triage.ports.LedgerException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Gives up on a query that the database does not end itself. H2's server never answers one that exhausts its memory. */
final class QueryTimeout {
    private static final Duration GRACE = Duration.ofSeconds(10);

    private QueryTimeout() {}

    static void await(Duration limit, Runnable query) {
        FutureTask<Boolean> task = new FutureTask<>(query, true);
        Thread thread = new Thread(task, "query");
        thread.setDaemon(true);
        thread.start();
        try {
            task.get(limit.plus(GRACE).toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw new InvalidInput(
                    "The query gave no answer within its time limit. If a run is going, it may lack the memory: narrow the query, or wait for the run to end.",
                    e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new LedgerException("The query was interrupted.", e);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) requireNonNull(e.getCause());
        }
    }
}
