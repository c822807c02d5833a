package dev.triage.files;

import dev.triage.domain.InvalidInput;
import dev.triage.files.fields.FieldNames;
import dev.triage.files.fields.RawRecord;
import dev.triage.files.format.Columns;
import dev.triage.files.format.Format;
import dev.triage.files.format.Records;
import dev.triage.files.source.Notes;
import dev.triage.files.source.Unreadable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Reads a table or JSON that holds something other than reports, such as labels by key. */
public final class RecordFiles {
    private RecordFiles() {}

    /**
     * Gives each record in turn. A file whose name tells no format is taken for CSV.
     *
     * @throws InvalidInput naming the file and the line, at the first record that cannot be read
     */
    public static void forEach(Path file, Consumer<RawRecord> action) {
        Format named = Format.of(file.toString());
        Format format = named == Format.TEXT || named == Format.OTHER ? Format.CSV : named;
        try (Records records = format.open(file, new Columns(FieldNames.usual(), false), new Notes())) {
            for (RawRecord record = records.next(); record != null; record = records.next()) {
                action.accept(record);
            }
        } catch (IOException e) {
            Unreadable why = Unreadable.from(e);
            throw new InvalidInput(
                    file + (why.line() == null ? "" : ", line " + why.line()) + " " + why.reason() + ".", e);
        }
    }
}
