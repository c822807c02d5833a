package dev.triage.domain.intake;

/**
 * How far a source has read. It follows the records that it covers, and replaces the stored checkpoint of the same name.
 *
 * @param name what was read, such as a file's path or a tracker's project
 * @param value the source's own text, such as the file's size and time, or the tracker's cursor
 */
public record Checkpoint(String name, String value) implements SourceItem, IntakeItem {}
