package dev.triage.ports.out;

import dev.triage.domain.intake.FileStamp;
import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.intake.ReportChange;
import java.util.List;
import java.util.function.Predicate;

/** Takes what a source gave into the ledger. */
public interface IntakeStore {
    /** Knows the files that had been read whole when it was asked for. */
    Predicate<FileStamp> filesRead();

    /** Stores what intake found, and says for each report in turn what became of it. */
    List<Admission> admit(long runId, List<IntakeItem> items);

    record Admission(long reportId, ReportChange change) {}
}
