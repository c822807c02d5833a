package dev.triage.app.job.intake;

import dev.triage.domain.intake.IntakeNote;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.ReportChange;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Names the reports in which something was masked, so that a leaked key can be changed. Each text is named once. */
final class MaskNote {
    private static final int KEYS_NAMED = 20;
    private static final Set<ReportChange> NEW_TEXT =
            Set.of(ReportChange.NEW, ReportChange.NAMESAKE, ReportChange.REVISED);

    private final List<String> keys = new ArrayList<>();
    private long reports;

    void count(Report report, ReportChange change) {
        if (report.masked() && NEW_TEXT.contains(change) && ++reports <= KEYS_NAMED) {
            keys.add(report.key());
        }
    }

    List<IntakeNote> list() {
        String named = String.join(", ", keys) + (reports > KEYS_NAMED ? " and others" : "");
        return reports == 0
                ? List.of()
                : List.of(new IntakeNote(
                        "new or revised reports with credentials masked (" + named + ")", reports, null));
    }
}
