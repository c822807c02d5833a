package dev.triage.domain.intake;

/** How a record stood in its source. */
public enum RecordShape {
    /** One of several, as in an export. */
    LISTED,
    /** The only record that its file can hold. */
    SINGLE,
    /** A text or a mail, whose reader chose the field names. */
    DOCUMENT,
    /** One of several in a text or a mailbox. */
    LISTED_DOCUMENT;

    public boolean isDocument() {
        return this == DOCUMENT || this == LISTED_DOCUMENT;
    }

    public boolean isListed() {
        return this == LISTED || this == LISTED_DOCUMENT;
    }
}
