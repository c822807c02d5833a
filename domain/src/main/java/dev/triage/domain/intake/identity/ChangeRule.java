package dev.triage.domain.intake.identity;

import dev.triage.domain.TextDigest;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.ReportChange;
import dev.triage.domain.intake.ReportTime;
import dev.triage.domain.intake.UnmaskedText;
import dev.triage.domain.retry.ReportState;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;

/** Whether a reading of a known report leaves its text alone, revises it, or goes back to an earlier one. */
final class ChangeRule {

    /** A time without a zone is read as UTC, which may put it this far ahead. */
    private static final Duration ZONES = Duration.ofHours(14);

    private final KnownReport known;
    private final Report report;

    /** Below zero if the reading is older than what is known, and above if it is newer. */
    private final int recency;

    private ChangeRule(KnownReport known, Report report, Instant now) {
        this.known = known;
        this.report = report;
        this.recency = recency(now);
    }

    static ReportUpdate apply(KnownReport known, Report report, Instant now) {
        return known.forgotten()
                ? new ReportUpdate(report, known, known, ReportChange.FORGOTTEN)
                : new ChangeRule(known, report, now).update();
    }

    private ReportUpdate update() {
        KnownRevision current = known.currentRevision();
        boolean sameText = current.hasTextOf(report);
        boolean unchanged = sameText && hasCommentsOf(current);
        if (recency < 0) {
            KnownReport after = known.filledInBy(report);
            return unchanged
                    ? to(after.at(known.current(), current.refreshedBy(report)), ReportChange.UNCHANGED)
                    : to(after, ReportChange.OUTDATED);
        }
        KnownReport after = known.updatedBy(report);
        if (unchanged) {
            return to(after.at(known.current(), current.refreshedBy(report)), ReportChange.UNCHANGED);
        }
        // An issue is often closed with a comment. No call would follow, so a revision would only take its ticket away.
        if (sameText && current.state() == ReportState.RESOLVED && after.isAmong(report.skip())) {
            return to(after, ReportChange.UNCHANGED);
        }
        for (int number = known.revisions().size(); number > 0; number--) {
            KnownRevision earlier = known.revisions().get(number - 1);
            if (number != known.current() && isReturnTo(earlier, sameText)) {
                return isOldFileOf(earlier)
                        ? to(known, ReportChange.OUTDATED)
                        : to(after.at(number, earlier.refreshedBy(report)), ReportChange.RESTORED);
            }
        }
        return to(after.at(known.revisions().size() + 1, KnownRevision.of(report)), ReportChange.REVISED);
    }

    private ReportUpdate to(KnownReport after, ReportChange change) {
        return new ReportUpdate(report, known, after.skipping(report.skip()), change);
    }

    private int recency(Instant now) {
        ReportTime time = report.time();
        boolean isInTheFuture = known.updatedAt().isAfter(known.datedByFile() ? now : now.plus(ZONES));
        if (time.isLive() || isInTheFuture) {
            return Math.max(0, time.best().compareTo(known.updatedAt()));
        }
        // A file is saved after its records were updated, so its time is compared only with another file's.
        boolean byFile = known.datedByFile() || time.saved().equals(known.updatedAt());
        return (byFile ? time.saved() : time.best()).compareTo(known.updatedAt());
    }

    /** Some exports have a column of comments only once there is one. The record's own time tells that from a new column. */
    private boolean hasCommentsOf(KnownRevision revision) {
        Long comments = report.fingerprint().parts().get(UnmaskedText.COMMENTS);
        Long before = revision.fingerprint().parts().get(UnmaskedText.COMMENTS);
        if (comments == null || revision.fingerprint().readsAs(report.fingerprint())) {
            return true;
        }
        if (revision.isLegacy()) {
            return recency <= 0 || !LegacyText.lacksACommentOf(revision, report);
        }
        if (before == null) {
            return comments == 0 || !wasUpdatedSince();
        }
        return before.equals(comments);
    }

    /** By whole minutes, which is all that some exports give. */
    private boolean wasUpdatedSince() {
        Instant updated = report.time().updated();
        return updated != null && updated.truncatedTo(ChronoUnit.MINUTES).isAfter(known.updatedAt());
    }

    /** An earlier text that lacks a column cannot be told by it, so it must have those in which the current one differs. */
    private boolean isReturnTo(KnownRevision earlier, boolean onlyCommentsDiffer) {
        Map<String, Long> parts = earlier.fingerprint().parts();
        Map<String, Long> current = known.currentRevision().fingerprint().parts();
        if (!earlier.hasTextOf(report) || !hasCommentsOf(earlier)) {
            return false;
        }
        if (earlier.isLegacy()) {
            return !onlyCommentsDiffer || earlier.fingerprint().readsAs(report.fingerprint());
        }
        return report.fingerprint().parts().entrySet().stream()
                .allMatch(part -> parts.containsKey(part.getKey())
                        || part.getValue() == 0
                        || part.getValue().equals(current.getOrDefault(part.getKey(), part.getValue())));
    }

    /** Copying a file gives it a new time. So one that gave an earlier text, and not the current one, counts as old. */
    private boolean isOldFileOf(KnownRevision earlier) {
        long file = TextDigest.of(report.origin().file());
        boolean gaveCurrent =
                known.currentRevision().origin() == file || known.origin().equals(report.origin());
        return !report.time().isLive()
                && !gaveCurrent
                && !wasUpdatedSince()
                && (earlier.origin() == file || recency == 0);
    }
}
