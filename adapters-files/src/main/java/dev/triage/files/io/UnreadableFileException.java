package dev.triage.files.io;

import dev.triage.domain.Remedy;
import dev.triage.domain.intake.IntakeProblem;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** A file cannot be read any further. The message is for the user, and holds none of a report's text. */
public class UnreadableFileException extends IOException {
    private static final long serialVersionUID = 1;

    private final @Nullable Long line;
    private final @Nullable Remedy remedy;

    public UnreadableFileException(String message) {
        this(0, message, null);
    }

    /** A line of 0 means the whole file. */
    public UnreadableFileException(long line, String message, @Nullable Remedy remedy) {
        super(message);
        this.line = line > 0 ? line : null;
        this.remedy = remedy;
    }

    /** A fault after which a reader cannot find the next record. */
    public static UnreadableFileException fromHereOn(long line, String what) {
        return new UnreadableFileException(line, what + ". The rest of the file was not read", null);
    }

    /** Explains any failure to read. A library's own message may quote the file, so it is left out. */
    public static UnreadableFileException from(Exception failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof UnreadableFileException explained) {
                return explained;
            }
        }
        if (failure instanceof AccessDeniedException) {
            return new UnreadableFileException("cannot be read: permission denied");
        }
        if (failure instanceof NoSuchFileException) {
            return new UnreadableFileException("does not exist");
        }
        if (failure instanceof FileSystemException system) {
            return new UnreadableFileException("cannot be read: " + system.getReason());
        }
        return new UnreadableFileException("is damaged, cut short or not what its name says; save or export it again");
    }

    public @Nullable Long line() {
        return line;
    }

    public @Nullable Remedy remedy() {
        return remedy;
    }

    public IntakeProblem asProblemIn(String file) {
        return new IntakeProblem(file, line, reason(), remedy);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
