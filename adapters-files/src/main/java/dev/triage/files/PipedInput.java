package dev.triage.files;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.intake.rules.TextNormalizer;
import dev.triage.files.format.FileFormat;
import dev.triage.files.format.PipedContent;
import dev.triage.files.io.ByteSource;
import dev.triage.files.io.PipeCopy;
import dev.triage.files.io.ReadLimits;
import dev.triage.files.record.ReadContext;
import dev.triage.files.record.RecordReader;
import dev.triage.files.text.TextRecords;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** Opens what is piped in: one report on standard input, or anything through a path. */
final class PipedInput {
    private PipedInput() {}

    static SingleFileReader.RecordOpener report(InputStream stdin, ReadContext context) {
        try {
            byte[] content = stdin.readNBytes(ReadLimits.RECORD_LENGTH + 1);
            if (PipedContent.of(ByteSource.of(content), context).isExport()) {
                throw new InvalidInput("Standard input holds a list or a table of reports, but - is one report."
                        + " Name the export's file, or give /dev/stdin in place of -");
            }
            String text = context.decoder().whole(new ByteArrayInputStream(content));
            if (TextNormalizer.normalize(text).isEmpty()) {
                throw new InvalidInput("Standard input is empty. Pipe a report in, or name a file");
            }
            return () -> RecordReader.of(List.of(TextRecords.asOneReport(text)));
        } catch (IOException e) {
            return () -> {
                throw e;
            };
        }
    }

    /** The temporary copy is deleted as soon as it is open, so that not even a kill leaves it behind. */
    static RecordReader records(Path path, ReadContext context) throws IOException {
        try (PipeCopy pipe = PipeCopy.drain(path)) {
            FileFormat named = FileFormat.of(path.toString());
            FileFormat format = named == FileFormat.TEXT || named == FileFormat.OTHER
                    ? PipedContent.of(ByteSource.of(pipe.copy()), context).format()
                    : named;
            return format.open(pipe.copy(), context);
        }
    }
}
