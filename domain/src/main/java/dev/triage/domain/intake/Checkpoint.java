package dev.triage.domain.intake;

/**
 * How far a source has read. It follows the records that it covers, and replaces the stored checkpoint of the same name.
 *
 * @param name what was read, such as a file's path or a tracker's project
 * @param value the source's own text, such as the file's size and time. It should change with the options, since other
 *     options may find or skip other reports
 * @param isCursor whether the value can be read back. Of any other checkpoint the ledger keeps only a digest
 */
public record Checkpoint(String name, String value, boolean isCursor) implements SourceItem, IntakeItem {

    /** Says that a place need not be read again. It is dropped if a record from that place was refused. */
    public Checkpoint(String name, String value) {
        this(name, value, false);
    }

    /** Says where to go on. It moves past a refused record, which would otherwise hold up all that follows. */
    public static Checkpoint cursor(String name, String value) {
        return new Checkpoint(name, value, true);
    }
}
