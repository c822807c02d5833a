package dev.triage.ports.out;

import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.intake.ReportChange;
import dev.triage.domain.intake.TrackerFacts;
import java.util.List;

/** Takes what a source gave into the ledger. */
public interface IntakeStore {
    /** The checkpoints as they are stored now. */
    StoredCheckpoints checkpoints();

    /** Stores reports, problems and checkpoints in one transaction, and says for each report in turn what became of it. */
    List<Admission> admit(long runId, List<IntakeItem> items);

    /** The facts are those that the ledger has now. */
    record Admission(long reportId, ReportChange change, TrackerFacts facts) {}
}
