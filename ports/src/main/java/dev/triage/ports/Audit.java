package dev.triage.ports;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The reading side of the ledger. It works while a run is going, and never keeps one from starting. Whatever a caller
 * passes in may be started over, and must not wait for anything slow, such as a pager.
 */
public interface Audit {

    /**
     * Runs a user's query with no right but to select from the audit views.
     *
     * @throws InvalidInput if it is not one valid query, or takes longer than {@code limit}
     */
    void query(String sql, Duration limit, Rows rows);

    interface Rows {
        /** Gives the names, in lower case. If it comes again, the rows so far are void. */
        void start(List<String> columns);

        /** A value is null, a string, a boolean, a number, a {@code java.time} value or a list of those. */
        void row(List<@Nullable Object> values);
    }
}
