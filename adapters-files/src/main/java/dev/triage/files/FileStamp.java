package dev.triage.files;

import dev.triage.domain.TextDigest;
import dev.triage.domain.intake.Checkpoint;
import dev.triage.domain.intake.IntakeOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A file's size and time. Stored as a checkpoint, it says that the file need not be read again.
 *
 * @param options the digest of the options in force, since other options may find other reports
 * @param touchedAt when the system last saw it change, which no program can set back; empty where it does not say
 */
record FileStamp(Path file, long size, Instant modifiedAt, String options, String touchedAt) {

    /** Raise it when the readers come to read a file differently, so that each file is read again. */
    private static final int READER_VERSION = 2;

    static FileStamp of(Path file, BasicFileAttributes attributes, String options) {
        Instant modifiedAt = attributes.lastModifiedTime().toInstant().truncatedTo(ChronoUnit.MICROS);
        return new FileStamp(file, attributes.size(), modifiedAt, options, touchedAt(file));
    }

    private static String touchedAt(Path file) {
        try {
            return Files.getAttribute(file, "unix:ctime").toString();
        } catch (IOException | UnsupportedOperationException | IllegalArgumentException unknown) {
            return "";
        }
    }

    static String digest(IntakeOptions options) {
        String typed = String.join(
                        "\0",
                        Objects.toString(options.source(), ""),
                        Objects.toString(options.idField(), ""),
                        Objects.toString(options.titleField(), ""),
                        String.join("\0", options.bodyFields()))
                + options.skipOr(Set.of()).stream()
                        .sorted()
                        .map(reason -> "\1" + reason)
                        .collect(Collectors.joining())
                + options.mask().stream().map(pattern -> "\2" + pattern).collect(Collectors.joining());
        return typed.length() == 3 ? "" : HexFormat.of().toHexDigits(TextDigest.of(typed));
    }

    /** Ledgers hold digests of these texts. Any change to them makes a run read every file again. */
    Checkpoint checkpoint() {
        String time = modifiedAt.getEpochSecond() + "." + modifiedAt.getNano() + touchedAt;
        return new Checkpoint(
                file.toString(),
                String.join("\0", Long.toString(size), time, options, Integer.toString(READER_VERSION)));
    }

    /** False too for a file written just before {@code start}: a second write in that tick of the clock would not show. */
    boolean isUnchangedSince(Instant start) {
        Duration tick = modifiedAt.truncatedTo(ChronoUnit.SECONDS).equals(modifiedAt)
                ? Duration.ofSeconds(2)
                : Duration.ofMillis(20);
        if (modifiedAt.isAfter(start.minus(tick))
                && modifiedAt.isBefore(Instant.now().plus(tick))) {
            return false;
        }
        try {
            return equals(of(file, Files.readAttributes(file, BasicFileAttributes.class), options));
        } catch (IOException gone) {
            return false;
        }
    }
}
