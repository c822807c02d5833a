package dev.triage.files;

import dev.triage.domain.InvalidInput;
import dev.triage.files.fields.Tidy;
import dev.triage.files.format.Columns;
import dev.triage.files.format.Contents;
import dev.triage.files.format.Document;
import dev.triage.files.format.Format;
import dev.triage.files.format.Records;
import dev.triage.files.source.Bytes;
import dev.triage.files.source.Limits;
import dev.triage.files.source.Notes;
import dev.triage.files.source.Pipe;
import dev.triage.files.source.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** Opens what is piped in: one report on standard input, or anything through a path. */
final class Piped {
    private Piped() {}

    static Reading.Opener report(InputStream stdin, Columns columns, Notes notes) {
        try {
            byte[] content = stdin.readNBytes(Limits.RECORD_LENGTH + 1);
            if (Contents.of(Bytes.of(content), columns).isExport()) {
                throw new InvalidInput("Standard input holds a list or a table of reports, but - is one report."
                        + " Name the export's file, or give /dev/stdin in place of -");
            }
            String text = Text.whole(new ByteArrayInputStream(content), notes);
            if (Tidy.text(text).isEmpty()) {
                throw new InvalidInput("Standard input is empty. Pipe a report in, or name a file");
            }
            return () -> Records.of(Document.read(text));
        } catch (IOException e) {
            return () -> {
                throw e;
            };
        }
    }

    /** The copy loses its name as soon as it is open, so that not even a kill leaves it behind from then on. */
    static Records records(Path path, Columns columns, Notes notes) throws IOException {
        try (Pipe pipe = Pipe.drain(path)) {
            Format named = Format.of(path.toString());
            Format format = named == Format.TEXT || named == Format.OTHER
                    ? Contents.of(Bytes.of(pipe.copy()), columns).format()
                    : named;
            return format.open(pipe.copy(), columns, notes);
        }
    }
}
