package dev.triage.app.run;

import dev.triage.domain.intake.Checkpoint;
import dev.triage.domain.intake.ColumnUse;
import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.SourceItem;
import dev.triage.domain.intake.rules.IntakeRules;
import dev.triage.ports.in.ImportPreview;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.ports.out.ReportSource;
import dev.triage.ports.out.StoredCheckpoints;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a source as an import would, unchanged files too, and stores nothing. */
final class ImportDryRun {
    private static final int REPORTS_SHOWN = 3;

    private ImportDryRun() {}

    static ImportPreview of(ReportSource source, LedgerDatabase database, String holder, RunListener listener) {
        StoredCheckpoints stored = storedLayouts(database, holder);
        IntakeRules rules = new IntakeRules(source.options(), source::htmlToText);
        List<Report> first = new ArrayList<>();
        long reports = 0;
        long problems = 0;
        for (SourceItem next = source.next(stored); next != null; next = source.next(stored)) {
            IntakeItem item = rules.apply(next);
            if (item instanceof Report report && ++reports <= REPORTS_SHOWN) {
                first.add(report);
            } else if (item instanceof IntakeProblem problem) {
                problems++;
                listener.problem(problem);
            }
        }
        return new ImportPreview(
                reports,
                first,
                Stream.concat(source.notes().stream(), rules.notes().stream()).toList(),
                problems);
    }

    private static StoredCheckpoints storedLayouts(LedgerDatabase database, String holder) {
        if (!database.exists()) {
            return checkpoint -> false;
        }
        try (Ledger ledger = database.open(holder)) {
            StoredCheckpoints all = ledger.intake().checkpoints();
            return new StoredCheckpoints() {
                @Override
                public boolean contains(Checkpoint checkpoint) {
                    return false;
                }

                @Override
                public Optional<ColumnUse> useOf(long column) {
                    return all.useOf(column);
                }
            };
        }
    }
}
