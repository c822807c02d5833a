package dev.triage.ports.audit;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the result of an SQL query. It must not wait for anything slow. */
public interface RowConsumer {
    /** Gives the columns' names, in lower case. If it is called again, the query has started over: drop the rows so far. */
    void start(List<String> columns);

    /** A value is null, a string, a boolean, a number, a {@code java.time} value or a list of those. */
    void row(List<@Nullable Object> values);
}
