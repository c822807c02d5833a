package dev.triage.files;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.intake.FileStamp;
import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.intake.Report;
import dev.triage.files.fields.FieldNames;
import dev.triage.files.fields.ReportMaker;
import dev.triage.files.fields.ReportMaker.Place;
import dev.triage.files.format.Columns;
import dev.triage.files.format.Format;
import dev.triage.files.source.FileWalk;
import dev.triage.files.source.FileWalk.Found;
import dev.triage.files.source.Notes;
import dev.triage.files.source.OwnFiles;
import dev.triage.files.source.Pipe;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Everything in the paths that the user gave, one arrival at a time, in a stable order and in bounded memory. */
public final class Intake implements AutoCloseable {
    private final Notes notes = new Notes();
    private final Queue<FileWalk> walks = new ArrayDeque<>();
    private final Columns columns;
    private final ReportMaker maker;
    private final String fingerprint;
    private @Nullable Reading reading;

    /**
     * Checks the paths and takes in standard input; no file is opened yet.
     *
     * @param paths as typed; {@code -} is one report on standard input, which comes first
     * @param ledgerFolder is skipped, and need not exist
     * @throws InvalidInput if a path does not exist, or standard input is empty or an export
     */
    public Intake(List<String> paths, InputStream stdin, IntakeOptions options, Path ledgerFolder) {
        FieldNames names = new FieldNames(options.idField(), options.titleField(), options.bodyFields());
        columns = new Columns(names, true);
        maker = new ReportMaker(names, options.source(), notes);
        fingerprint = options.fingerprint();
        paths.stream()
                .filter(path -> !path.equals(Report.Origin.STDIN))
                .map(Intake::existing)
                .distinct()
                .forEach(path -> walks.add(new FileWalk(path, ledgerFolder, Format::isRead, notes)));
        if (paths.contains(Report.Origin.STDIN)) {
            reading = new Reading(
                    Piped.report(stdin, columns, notes),
                    new Place(Report.Origin.STDIN, null, Instant.now()),
                    maker,
                    notes);
        }
    }

    /**
     * The next report, problem or stamp, or null at the end. A bad file or record is a problem, never an exception.
     *
     * @param alreadyRead whether a file with this stamp can be passed over
     */
    public @Nullable IntakeItem next(Predicate<FileStamp> alreadyRead) {
        while (true) {
            IntakeItem arrival = reading == null ? null : reading.next();
            FileWalk walk = walks.peek();
            if (arrival != null || walk == null) {
                return arrival;
            }
            try {
                Found found = walk.next();
                if (found == null) {
                    walks.remove();
                } else {
                    reading = start(found, alreadyRead);
                }
            } catch (IOException | UncheckedIOException e) {
                return Reading.problem(walk.current().toString(), e);
            }
        }
    }

    /** How many things were skipped, masked or assumed so far, by a plural phrase, in the order of first sight. */
    public Map<String, Long> notes() {
        return notes.counts();
    }

    @Override
    public void close() {
        if (reading != null) {
            reading.close();
        }
    }

    private @Nullable Reading start(Found found, Predicate<FileStamp> alreadyRead) throws IOException {
        if (found.given() && Pipe.isAt(found.file())) {
            Place place = new Place(found.file().toString(), null, Instant.now());
            return new Reading(() -> Piped.records(found.file(), columns, notes), place, maker, notes);
        }
        Format format = Format.of(found.name());
        FileStamp stamp = Reading.stampOf(found.file(), found.attributes(), fingerprint);
        if (format == Format.IMAGE || format == Format.ARCHIVE) {
            notes.add(format == Format.IMAGE ? "images skipped" : "archives skipped");
        } else if (alreadyRead.test(stamp)) {
            notes.add("unchanged files not read again");
        } else if (!found.given() && OwnFiles.include(found.file())) {
            notes.add("files of triage's own skipped");
        } else if (format == Format.OTHER && !found.given()) {
            notes.add("files of other kinds skipped");
        } else {
            Place place = new Place(stamp.file(), Format.withoutGz(found.name()), stamp.modifiedAt());
            return new Reading(() -> format.open(found.file(), columns, notes), place, maker, notes)
                    .stamping(found.file(), stamp);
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
