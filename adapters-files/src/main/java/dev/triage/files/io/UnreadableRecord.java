package dev.triage.files.io;

/** One record cannot be used, and the file can be read on. */
public final class UnreadableRecord extends UnreadableFile {
    private static final long serialVersionUID = 1;

    public UnreadableRecord(long line, String message) {
        super(line, message, null);
    }
}
