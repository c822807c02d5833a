package dev.triage.cli.render;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints rows under the column names that it was made with. */
public interface RowWriter extends AutoCloseable {

    /** A value is null, a string, a boolean, a number, a time or {@link RawJson}. */
    void row(List<? extends @Nullable Object> values);

    /** Ends the output, and leaves the stream open. */
    @Override
    void close();
}
