package dev.triage.files.record;

import dev.triage.domain.intake.SourceRecord;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The records of one file, read one at a time. */
@FunctionalInterface
public interface RecordReader extends Closeable {

    /**
     * The next record, or null at the end.
     *
     * @throws dev.triage.files.io.UnreadableRecordException for one that cannot be read; any other exception ends the file
     */
    @Nullable
    SourceRecord next() throws IOException;

    @Override
    default void close() throws IOException {}

    static RecordReader of(List<SourceRecord> records) {
        Queue<SourceRecord> left = new ArrayDeque<>(records);
        return left::poll;
    }
}
