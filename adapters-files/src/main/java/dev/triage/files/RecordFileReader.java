package dev.triage.files;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.files.format.FileFormat;
import dev.triage.files.io.UnreadableFileException;
import dev.triage.files.record.ReadContext;
import dev.triage.files.record.RecordReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Reads a table or JSON that holds something other than reports, such as labels by key. */
public final class RecordFileReader {
    private RecordFileReader() {}

    /**
     * Gives each record in turn. A file whose name tells no format is taken for CSV.
     *
     * @throws InvalidInput naming the file and the line, at the first record that cannot be read
     */
    public static void forEach(Path file, Consumer<SourceRecord> action) {
        FileFormat named = FileFormat.of(file.toString());
        FileFormat format = named == FileFormat.TEXT || named == FileFormat.OTHER ? FileFormat.CSV : named;
        try (RecordReader records = format.open(file, ReadContext.forOtherRecords())) {
            for (SourceRecord record = records.next(); record != null; record = records.next()) {
                action.accept(record);
            }
        } catch (IOException e) {
            UnreadableFileException why = UnreadableFileException.from(e);
            throw new InvalidInput(
                    file + (why.line() == null ? "" : ", line " + why.line()) + " " + why.reason() + ".", e);
        }
    }
}
