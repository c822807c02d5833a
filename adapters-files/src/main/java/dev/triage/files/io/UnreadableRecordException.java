package dev.triage.files.io;

/** One record cannot be used, and the file can be read on. */
public final class UnreadableRecordException extends UnreadableFileException {
    private static final long serialVersionUID = 1;

    public UnreadableRecordException(long line, String message) {
        super(line, message, null);
    }
}
