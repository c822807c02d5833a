package dev.triage.ports.out;

import dev.triage.domain.intake.SourceRecord;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Reads a table that is not one of reports. */
public interface SheetReader {
    /** Gives each row in turn. Throws {@link dev.triage.domain.InvalidInput}, naming the file, if it cannot be read. */
    void forEach(Path file, Consumer<SourceRecord> action);
}
