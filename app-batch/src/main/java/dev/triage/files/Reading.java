package dev.triage.files;

import dev.triage.domain.intake.FileStamp;
import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.intake.Report;
import dev.triage.files.fields.BadRecord;
import dev.triage.files.fields.RawRecord;
import dev.triage.files.fields.ReportMaker;
import dev.triage.files.fields.ReportMaker.Place;
import dev.triage.files.format.Records;
import dev.triage.files.source.Notes;
import dev.triage.files.source.Unreadable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One file being read: its reports and problems, and then its stamp if it earned one. */
final class Reading {
    /** Opens the file's records. */
    interface Opener {
        Records open() throws IOException;
    }

    private final Opener opener;
    private final Place place;
    private final ReportMaker maker;
    private final Notes notes;
    private final Instant startedAt = Instant.now();
    private @Nullable Records records;
    private @Nullable Supplier<@Nullable FileStamp> stamp;
    private boolean ended;

    Reading(Opener opener, Place place, ReportMaker maker, Notes notes) {
        this.opener = opener;
        this.place = place;
        this.maker = maker;
        this.notes = notes;
    }

    /** Has the stamp follow the reports, if the file still matches it then. */
    Reading stamping(Path file, FileStamp before) {
        stamp = () -> {
            if (isSettled(file, before)) {
                return before;
            }
            notes.add("files still being written, to be read again next time");
            return null;
        };
        return this;
    }

    static FileStamp stampOf(Path file, BasicFileAttributes attributes, String options) {
        // Databases keep microseconds.
        Instant modifiedAt = attributes.lastModifiedTime().toInstant().truncatedTo(ChronoUnit.MICROS);
        return new FileStamp(file.toString(), attributes.size(), modifiedAt, options);
    }

    @Nullable
    IntakeItem next() {
        try {
            while (!ended) {
                if (records == null) {
                    records = opener.open();
                }
                RawRecord record = records.next();
                if (record == null) {
                    close();
                    return stamp == null ? null : stamp.get();
                }
                Report report = maker.make(record, place);
                if (report != null) {
                    return report;
                }
            }
            return null;
        } catch (IOException | RuntimeException e) { // Libraries throw unchecked exceptions at a damaged file.
            stamp = null;
            if (!(e instanceof BadRecord)) {
                close();
            }
            return problem(place.file(), e);
        }
    }

    static IntakeProblem problem(String file, Exception failure) {
        Unreadable worded = Unreadable.from(failure);
        return new IntakeProblem(file, worded.line(), worded.reason());
    }

    /** A write in the same tick of the file system's clock as the last one would leave the time as it is. */
    private boolean isSettled(Path file, FileStamp before) {
        Instant modifiedAt = before.modifiedAt();
        Duration tick = modifiedAt.truncatedTo(ChronoUnit.SECONDS).equals(modifiedAt)
                ? Duration.ofSeconds(2)
                : Duration.ofMillis(20);
        if (modifiedAt.isAfter(startedAt.minus(tick))
                && modifiedAt.isBefore(Instant.now().plus(tick))) {
            return false;
        }
        try {
            return stampOf(file, Files.readAttributes(file, BasicFileAttributes.class), before.options())
                    .equals(before);
        } catch (IOException gone) {
            return false;
        }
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
