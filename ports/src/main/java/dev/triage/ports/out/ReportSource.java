package dev.triage.ports.out;

import dev.triage.domain.health.RunHalt;
import dev.triage.domain.intake.IntakeNote;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.SkipReason;
import dev.triage.domain.intake.SourceItem;
import dev.triage.domain.intake.SourceRecord;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where reports come from. A source yields plain records, and the engine turns them into reports and masks them. It is
 * read once, by one thread at a time, which is not the thread that started the run.
 */
public interface ReportSource extends AutoCloseable {
    /** A program's own records. A later record with the same id, in this run or another, revises the same report. */
    static ReportSource of(Iterable<SourceRecord> records) {
        return of(IterableReportSource.DEFAULT_NAME, records);
    }

    /** The same for one of several sources that share a ledger: an id means the same report only under the same name. */
    static ReportSource of(String name, Iterable<SourceRecord> records) {
        return new IterableReportSource(name, records.iterator(), false);
    }

    /** One report, which is all that the run triages. */
    static ReportSource single(SourceRecord record) {
        return new IterableReportSource(
                IterableReportSource.DEFAULT_NAME, List.of(record).iterator(), true);
    }

    /**
     * The next record, problem or checkpoint, or null at the end. What cannot be read is a problem; an exception ends
     * the run. A checkpoint is never stored before the records that precede it.
     */
    @Nullable
    SourceItem next(StoredCheckpoints stored);

    /** The source's name, and the fields to use. */
    default IntakeOptions options() {
        return IntakeOptions.NONE;
    }

    /** The kinds of report to leave out unless the options say otherwise. Asked after each record, for that record. */
    default Set<SkipReason> defaultSkip() {
        return Set.of();
    }

    /** Whether the source is one report whose result the caller waits for. Other due reports are then left alone. */
    default boolean isSingleReport() {
        return false;
    }

    /** The readable text of a field that may be HTML, as Azure DevOps' long fields are. */
    default String htmlToText(String field) {
        return field;
    }

    /** Why the source ended early, if it did. The run stores and triages what it gave, and then ends as halted. */
    default Optional<RunHalt> halted() {
        return Optional.empty();
    }

    /** What the source skipped or assumed. Asked for after its last item. */
    default List<IntakeNote> notes() {
        return List.of();
    }

    @Override
    default void close() {}
}
