package dev.triage.files.format;

import dev.triage.files.fields.RawRecord;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The records of one file, read one at a time. */
@FunctionalInterface
public interface Records extends Closeable {
    /**
     * The next record, or null at the end.
     *
     * @throws BadRecord for one that cannot be read; any other exception ends the file
     */
    @Nullable
    RawRecord next() throws IOException;

    @Override
    default void close() throws IOException {}

    static Records of(RawRecord only) {
        Queue<RawRecord> left = new ArrayDeque<>(List.of(only));
        return left::poll;
    }
}
