package dev.triage.app.job.intake;

import dev.triage.domain.Remedy;
import dev.triage.domain.intake.IntakeNote;
import dev.triage.domain.intake.IntakeNotes;
import dev.triage.domain.intake.SkipReason;
import dev.triage.domain.intake.TrackerFacts;
import java.util.List;
import java.util.Set;

/** Counts the closed and the confidential reports that a run reads, and says how to leave them out or have them sent. */
final class SkipNotes {

    private final IntakeNotes notes = new IntakeNotes();

    void count(TrackerFacts facts, Set<SkipReason> skipped) {
        if (facts.isClosed()) {
            add(SkipReason.CLOSED, skipped, Remedy.SKIP_CLOSED);
        }
        if (facts.isConfidential()) {
            add(SkipReason.CONFIDENTIAL, skipped, Remedy.SKIP_CONFIDENTIAL);
        }
    }

    List<IntakeNote> list() {
        return notes.list();
    }

    private void add(SkipReason reason, Set<SkipReason> skipped, Remedy leaveOut) {
        if (skipped.contains(reason)) {
            notes.add(reason.label() + " reports, which are not sent", Remedy.SKIP_NONE);
        } else {
            notes.add(reason.label() + " reports", leaveOut);
        }
    }
}
