package dev.triage.domain.intake;

import dev.triage.domain.retry.ReportState;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the ledger knows of a report, as far as it takes to recognise it.
 *
 * @param revisions oldest first
 * @param current the number of the revision in force, from 1
 */
public record KnownReport(
        long id,
        @Nullable String url,
        @Nullable String source,
        Report.Origin origin,
        Instant updatedAt,
        Map<String, String> labels,
        TrackerFacts facts,
        List<KnownRevision> revisions,
        int current,
        boolean forgotten) {

    /** From the strongest sign that two reports with one key are the same report, to the weakest. */
    private enum Likeness {
        NAMED,
        SAME_TEXT,
        SAME_FILE,
        SHARED_PART,
        NONE
    }

    public static KnownReport first(long id, Report report) {
        return new KnownReport(
                        id,
                        report.url(),
                        report.source(),
                        report.origin(),
                        report.updatedAt(),
                        report.labels(),
                        report.facts(),
                        List.of(new KnownRevision(report.fingerprint(), ReportState.PENDING)),
                        1,
                        false)
                .skippedAsIn(report);
    }

    /** Finds the report among those that have its key. */
    public static Optional<KnownReport> among(Collection<KnownReport> sameKey, Report report) {
        return sameKey.stream()
                .filter(known -> known.likeness(report) != Likeness.NONE)
                .min(Comparator.comparing((KnownReport known) -> known.likeness(report))
                        .thenComparing(KnownReport::id));
    }

    public ReportChange changeBy(Report report) {
        if (forgotten) {
            return ReportChange.FORGOTTEN;
        }
        int revision = texts().indexOf(report.fingerprint()) + 1;
        if (revision == current) {
            return ReportChange.UNCHANGED;
        }
        if (report.updatedAt().isBefore(updatedAt)) {
            return ReportChange.OUTDATED;
        }
        return revision == 0 ? ReportChange.REVISED : ReportChange.RESTORED;
    }

    /** The newer word wins, and takes nothing away: an export without URLs or labels leaves those that are known. */
    public KnownReport after(Report report) {
        if (forgotten) {
            return this;
        }
        if (report.updatedAt().isBefore(updatedAt)) {
            return skippedAsIn(report);
        }
        List<KnownRevision> all = new ArrayList<>(revisions);
        int number = texts().indexOf(report.fingerprint()) + 1;
        if (number == 0) {
            all.add(new KnownRevision(report.fingerprint(), ReportState.PENDING));
            number = all.size();
        }
        return new KnownReport(
                        id,
                        report.url() != null ? report.url() : url,
                        report.source() != null ? report.source() : source,
                        report.origin(),
                        report.updatedAt(),
                        report.labels().isEmpty() ? labels : report.labels(),
                        report.facts().orElse(facts),
                        all,
                        number,
                        false)
                .skippedAsIn(report);
    }

    public KnownRevision currentRevision() {
        return revisions.get(current - 1);
    }

    private KnownReport skippedAsIn(Report report) {
        List<KnownRevision> all = new ArrayList<>(revisions);
        all.set(
                current - 1,
                currentRevision().skippedIf(report.skip().stream().anyMatch(reason -> reason.appliesTo(facts))));
        return new KnownReport(id, url, source, origin, updatedAt, labels, facts, all, current, false);
    }

    private List<TextFingerprint> texts() {
        return revisions.stream().map(KnownRevision::fingerprint).toList();
    }

    private Likeness likeness(Report report) {
        if (bothSay(url, report.url(), true) || bothSay(source, report.source(), true)) {
            return Likeness.NAMED;
        }
        if (bothSay(url, report.url(), false) || bothSay(source, report.source(), false)) {
            return Likeness.NONE;
        }
        if (texts().contains(report.fingerprint())) {
            return Likeness.SAME_TEXT;
        }
        if (origin.wholeFile() && origin.equals(report.origin())) {
            return Likeness.SAME_FILE;
        }
        return texts().stream().anyMatch(report.fingerprint()::sharesAPartWith) ? Likeness.SHARED_PART : Likeness.NONE;
    }

    private static boolean bothSay(@Nullable String one, @Nullable String other, boolean same) {
        return one != null && other != null && one.equals(other) == same;
    }
}
