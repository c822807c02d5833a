package dev.triage.domain.intake.identity;

import dev.triage.domain.ReportText;
import dev.triage.domain.TextDigest;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.TextFingerprint;
import dev.triage.domain.intake.UnmaskedText;
import dev.triage.domain.retry.ReportState;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One text of a known report, and where it stands.
 *
 * @param origin the digest of the place that gave the text
 * @param legacyText the stored text of a revision that release 0.1 made, which has no digests of its columns
 */
public record KnownRevision(
        TextFingerprint fingerprint,
        ReportState state,
        long origin,
        @Nullable ReportText legacyText) {

    static KnownRevision of(Report report) {
        return new KnownRevision(
                report.fingerprint(),
                ReportState.PENDING,
                TextDigest.of(report.origin().file()),
                null);
    }

    boolean isLegacy() {
        return fingerprint.parts().isEmpty();
    }

    /** Whether the report says what this text says, comments aside. A column that only one of them has does not count. */
    boolean hasTextOf(Report report) {
        TextFingerprint other = report.fingerprint();
        if (isLegacy()) {
            return LegacyText.matches(this, report);
        }
        if (fingerprint.readsAs(other)) {
            return true;
        }
        return sharesAPartWith(report)
                && other.parts().entrySet().stream()
                        .filter(part -> !part.getKey().equals(UnmaskedText.COMMENTS))
                        .allMatch(part -> part.getValue()
                                .equals(fingerprint.parts().getOrDefault(part.getKey(), part.getValue())));
    }

    /** Whether the two have the same title, or the same body or description. */
    boolean sharesAPartWith(Report report) {
        TextFingerprint other = report.fingerprint();
        long title = isLegacy() ? fingerprint.title() : fingerprint.part(UnmaskedText.TITLE);
        long description = isLegacy() ? fingerprint.body() : fingerprint.part(UnmaskedText.DESCRIPTION);
        return isSame(fingerprint.title(), other.title())
                || isSame(fingerprint.body(), other.body())
                || isSame(title, other.part(UnmaskedText.TITLE))
                || isSame(description, other.part(UnmaskedText.DESCRIPTION));
    }

    /**
     * Takes in the columns that this text lacks, and a new masking. The stored words are replaced only by a report that
     * has all of their columns.
     */
    KnownRevision refreshedBy(Report report) {
        TextFingerprint other = report.fingerprint();
        if (other.equals(fingerprint) || (isLegacy() && LegacyText.hasMoreThan(this, report))) {
            return this;
        }
        boolean hasAll = fingerprint.parts().entrySet().stream()
                .allMatch(part -> part.getValue() == 0 || other.parts().containsKey(part.getKey()));
        Map<String, Long> parts = new HashMap<>(fingerprint.parts());
        parts.putAll(other.parts());
        TextFingerprint words = hasAll ? other : fingerprint;
        return new KnownRevision(
                new TextFingerprint(words.title(), words.body(), words.details(), parts), state, origin, null);
    }

    /** Only a due text is skipped, and only a skipped one comes back. */
    KnownRevision skippedIf(boolean skip) {
        boolean due = state == ReportState.PENDING || state == ReportState.RETRYABLE;
        if (skip ? !due : state != ReportState.SKIPPED) {
            return this;
        }
        return new KnownRevision(fingerprint, skip ? ReportState.SKIPPED : ReportState.PENDING, origin, legacyText);
    }

    private static boolean isSame(long one, long other) {
        return one != 0 && one == other;
    }
}
