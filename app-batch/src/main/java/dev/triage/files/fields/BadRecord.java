package dev.triage.files.fields;

import dev.triage.files.source.Unreadable;

/** One record cannot be used, and the file can be read on. */
public final class BadRecord extends Unreadable {
    private static final long serialVersionUID = 1;

    public BadRecord(long line, String message) {
        super(line, message);
    }
}
