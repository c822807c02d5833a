package dev.triage.files;

import dev.triage.domain.intake.Checkpoint;
import dev.triage.domain.intake.IntakeNotes;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.intake.RecordOrigin;
import dev.triage.domain.intake.SourceItem;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.files.io.UnreadableFileException;
import dev.triage.files.io.UnreadableRecordException;
import dev.triage.files.record.RecordReader;
import java.io.IOException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Reads one file: its records and problems, and then its stamp if it was read whole and did not change meanwhile. */
final class SingleFileReader {
    /** Opens the file's records. */
    interface RecordOpener {
        RecordReader open() throws IOException;
    }

    private final RecordOpener opener;
    private final RecordOrigin origin;
    private final IntakeNotes notes;
    private final Instant startedAt = Instant.now();
    private @Nullable RecordReader records;
    private @Nullable FileStamp stamp;
    private boolean ended;

    SingleFileReader(RecordOpener opener, RecordOrigin origin, IntakeNotes notes) {
        this.opener = opener;
        this.origin = origin;
        this.notes = notes;
    }

    /** Makes the stamp follow the records, if the file still matches it then. */
    SingleFileReader endingWith(FileStamp stamp) {
        this.stamp = stamp;
        return this;
    }

    @Nullable
    SourceItem next() {
        if (ended) {
            return null;
        }
        try {
            if (records == null) {
                records = opener.open();
            }
            SourceRecord record = records.next();
            if (record != null) {
                return record.from(origin);
            }
            close();
            return checkpoint();
        } catch (
                OutOfMemoryError
                        e) { // A workbook's library sizes its rows by addresses, which damage can put far away.
            close();
            return new IntakeProblem(
                    origin.location(), null, "is damaged, or too large to read in this format; save it as CSV");
        } catch (IOException | RuntimeException e) { // Libraries throw unchecked exceptions at a damaged file.
            stamp = null;
            if (records == null || !(e instanceof UnreadableRecordException)) {
                close();
            }
            return UnreadableFileException.from(e).asProblemIn(origin.location());
        }
    }

    private @Nullable Checkpoint checkpoint() {
        if (stamp == null) {
            return null;
        }
        if (stamp.isUnchangedSince(startedAt)) {
            return stamp.checkpoint();
        }
        notes.add("files still being written, to be read again next time");
        return null;
    }

    void close() {
        ended = true;
        try {
            if (records != null) {
                records.close();
            }
        } catch (IOException e) {
            // The file was only read, so nothing is lost.
        }
    }
}
