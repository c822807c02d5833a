package dev.triage.files.source;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** A file cannot be read any further. The message is for the user, and holds none of a report's text. */
public class Unreadable extends IOException {
    private static final long serialVersionUID = 1;

    private final @Nullable Long line;

    public Unreadable(String message) {
        super(message);
        this.line = null;
    }

    public Unreadable(long line, String message) {
        super(message);
        this.line = line > 0 ? line : null;
    }

    /** A fault after which a reader cannot find the next record. */
    public static Unreadable fromHereOn(long line, String what) {
        return new Unreadable(line, what + ". The rest of the file was not read");
    }

    /** Words any failure to read. A library's own message may quote the file, so it is left out. */
    public static Unreadable from(Exception failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof Unreadable worded) {
                return worded;
            }
        }
        if (failure instanceof AccessDeniedException) {
            return new Unreadable("cannot be read: permission denied");
        }
        if (failure instanceof NoSuchFileException) {
            return new Unreadable("does not exist");
        }
        if (failure instanceof FileSystemException system) {
            return new Unreadable("cannot be read: " + system.getReason());
        }
        return new Unreadable("is damaged, cut short or not what its name says; save or export it again");
    }

    public @Nullable Long line() {
        return line;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
