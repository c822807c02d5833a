package dev.triage.domain.intake;

/**
 * A guess about one column. The ledger keeps it, so that other values under the same headers are read alike.
 *
 * @param column a digest of the table's headers and the column's own
 */
public record ColumnChoice(long column, ColumnUse use) implements SourceItem, IntakeItem {}
