package dev.triage.app.job.intake;

import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.intake.IntakeNote;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.ReportChange;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.out.IntakeStore;
import dev.triage.ports.out.IntakeStore.Admission;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.infrastructure.item.Chunk;
import org.springframework.batch.infrastructure.item.ItemWriter;

/** Stores a chunk in one transaction, and then tells the listener. */
final class LedgerItemWriter implements ItemWriter<IntakeItem> {
    private final IntakeStore store;
    private final long runId;
    private final RunListener listener;
    private final Map<ReportChange, Long> changes = new EnumMap<>(ReportChange.class);
    private final SkipNotes skipNotes = new SkipNotes();
    private final MaskNote maskNote = new MaskNote();
    private long problems;
    private @Nullable Long lastReportId;

    LedgerItemWriter(IntakeStore store, long runId, RunListener listener) {
        this.store = store;
        this.runId = runId;
        this.listener = listener;
    }

    @Override
    public void write(Chunk<? extends IntakeItem> chunk) {
        List<IntakeItem> items = List.copyOf(chunk.getItems());
        Iterator<Admission> admissions = store.admit(runId, items).iterator();
        for (IntakeItem item : items) {
            if (item instanceof Report report) {
                Admission admission = admissions.next();
                changes.merge(admission.change(), 1L, Long::sum);
                skipNotes.count(admission.facts(), report.skip());
                maskNote.count(report, admission.change());
                lastReportId = admission.reportId();
            } else if (item instanceof IntakeProblem problem) {
                problems++;
                listener.problem(problem);
            }
        }
        listener.read(changes);
    }

    Map<ReportChange, Long> changes() {
        return changes;
    }

    List<IntakeNote> notes() {
        return Stream.concat(skipNotes.list().stream(), maskNote.list().stream())
                .toList();
    }

    long problems() {
        return problems;
    }

    Optional<Long> lastReportId() {
        return Optional.ofNullable(lastReportId);
    }
}
