package dev.triage.files;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.intake.ColumnChoice;
import dev.triage.domain.intake.IntakeNote;
import dev.triage.domain.intake.IntakeNotes;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.RecordOrigin;
import dev.triage.domain.intake.SourceItem;
import dev.triage.domain.intake.layout.LayoutCatalog;
import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.files.format.FileFormat;
import dev.triage.files.io.FileWalker;
import dev.triage.files.io.FileWalker.FoundFile;
import dev.triage.files.io.OwnFileDetector;
import dev.triage.files.io.PipeCopy;
import dev.triage.files.io.TextDecoder;
import dev.triage.files.io.UnreadableFileException;
import dev.triage.files.record.HtmlToText;
import dev.triage.files.record.ReadContext;
import dev.triage.ports.out.ReportSource;
import dev.triage.ports.out.StoredCheckpoints;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Everything in the paths that the user gave, in a stable order and in bounded memory. */
public final class FileReportSource implements ReportSource {
    private static final String STDIN = "-";

    private final IntakeNotes notes = new IntakeNotes();
    private final Queue<FileWalker> walks = new ArrayDeque<>();
    private final LayoutCatalog layouts;
    private final ReadContext context;
    private final IntakeOptions options;
    private final String optionsDigest;
    private final boolean singleReport;
    private StoredCheckpoints stored = checkpoint -> false;
    private @Nullable SingleFileReader reader;

    /**
     * Checks the paths and takes in standard input; no file is opened yet.
     *
     * @param paths as typed; {@code -} is one report on standard input, which comes first
     * @param encoding of every text, or null to detect each one's
     * @param ledgerFolder is skipped, and need not exist
     * @throws InvalidInput if a path does not exist, or standard input is empty or an export
     */
    public FileReportSource(
            List<String> paths,
            InputStream stdin,
            IntakeOptions options,
            @Nullable Charset encoding,
            Path ledgerFolder) {
        this.options = options;
        optionsDigest = FileStamp.digest(options) + Objects.toString(encoding, "");
        singleReport = paths.equals(List.of(STDIN));
        FieldNameMatcher names = new FieldNameMatcher(options);
        layouts = new LayoutCatalog(names, column -> stored.useOf(column));
        context = new ReadContext(names, new TextDecoder(encoding, notes), notes, layouts);
        paths.stream()
                .filter(path -> !path.equals(STDIN))
                .map(FileReportSource::existing)
                .distinct()
                .forEach(path -> walks.add(new FileWalker(path, ledgerFolder, FileFormat::isRead, notes)));
        if (paths.contains(STDIN)) {
            reader = new SingleFileReader(
                    PipedInput.report(stdin, context), new RecordOrigin(STDIN, null, Instant.now()), notes);
        }
    }

    @Override
    public @Nullable SourceItem next(StoredCheckpoints stored) {
        this.stored = stored;
        ColumnChoice choice = layouts.nextUnsaved();
        if (choice != null) {
            return choice;
        }
        while (true) {
            SourceItem item = reader == null ? null : reader.next();
            FileWalker walk = walks.peek();
            if (item != null || walk == null) {
                return item;
            }
            try {
                FoundFile found = walk.next();
                if (found == null) {
                    walks.remove();
                } else {
                    reader = start(found);
                }
            } catch (IOException | UncheckedIOException e) {
                return UnreadableFileException.from(e)
                        .asProblemIn(walk.current().toString());
            }
        }
    }

    @Override
    public IntakeOptions options() {
        return options;
    }

    @Override
    public boolean isSingleReport() {
        return singleReport;
    }

    @Override
    public String htmlToText(String field) {
        return HtmlToText.textIfMarkedUp(field);
    }

    @Override
    public List<IntakeNote> notes() {
        return notes.list();
    }

    @Override
    public void close() {
        if (reader != null) {
            reader.close();
        }
    }

    private @Nullable SingleFileReader start(FoundFile found) throws IOException {
        if (found.given() && PipeCopy.isAt(found.file())) {
            RecordOrigin origin = new RecordOrigin(found.file().toString(), null, Instant.now());
            return new SingleFileReader(() -> PipedInput.records(found.file(), context), origin, notes);
        }
        FileFormat format = FileFormat.of(found.name());
        FileStamp stamp = FileStamp.of(found.file(), found.attributes(), optionsDigest);
        if (format == FileFormat.IMAGE || format == FileFormat.ARCHIVE) {
            notes.add(format == FileFormat.IMAGE ? "images skipped" : "archives skipped");
        } else if (stored.contains(stamp.checkpoint())) {
            notes.add("unchanged files not read again");
        } else if (!found.given() && OwnFileDetector.isOwnFile(found.file())) {
            notes.add("files of triage's own skipped");
        } else if (format == FileFormat.OTHER && !found.given()) {
            notes.add("files of other kinds skipped");
        } else {
            RecordOrigin origin =
                    new RecordOrigin(found.file().toString(), FileFormat.withoutGz(found.name()), stamp.modifiedAt());
            return new SingleFileReader(() -> format.open(found.file(), context), origin, notes).endingWith(stamp);
        }
        return null;
    }

    private static Path existing(String typed) {
        try {
            Path path = Path.of(typed).toAbsolutePath().normalize();
            if (typed.isEmpty() || Files.notExists(path)) {
                throw new InvalidInput("There is no file or folder \"" + typed + "\"");
            }
            return path;
        } catch (InvalidPathException e) {
            throw new InvalidInput("\"" + typed + "\" is not a path that this system can open: " + e.getReason(), e);
        }
    }
}
