package dev.triage.domain.intake.identity;

import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.SkipReason;
import dev.triage.domain.intake.TrackerFacts;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the ledger knows of a report, as far as it takes to recognise it.
 *
 * @param updatedAt the time of its newest reading
 * @param datedByFile whether that is only the time of a file
 * @param revisions oldest first
 * @param current the number of the revision in force, from 1
 */
public record KnownReport(
        long id,
        String key,
        @Nullable String url,
        @Nullable String source,
        Report.Origin origin,
        Instant updatedAt,
        boolean datedByFile,
        Map<String, String> labels,
        TrackerFacts facts,
        List<KnownRevision> revisions,
        int current,
        boolean forgotten) {

    static KnownReport first(long id, Report report) {
        return new KnownReport(
                        id,
                        report.key(),
                        report.url(),
                        report.source(),
                        report.origin(),
                        report.updatedAt(),
                        report.time().updated() == null,
                        report.labels(),
                        report.facts(),
                        List.of(KnownRevision.of(report)),
                        1,
                        false)
                .skipping(report.skip());
    }

    public KnownRevision currentRevision() {
        return revisions.get(current - 1);
    }

    /** The newer word wins, and takes nothing away: an export without URLs or labels leaves those that are known. */
    KnownReport updatedBy(Report report) {
        boolean keepsKey = ReportKeys.isMadeUp(report.key())
                || ReportKeys.aliases(key, facts).contains(report.key());
        return new KnownReport(
                id,
                keepsKey ? key : report.key(),
                report.url() != null ? report.url() : url,
                report.source() != null ? report.source() : source,
                report.origin(),
                report.updatedAt(),
                report.time().updated() == null,
                report.labels().isEmpty() ? labels : report.labels(),
                report.facts().orElse(facts),
                revisions,
                current,
                false);
    }

    /** An older reading tells only what no newer one has told. */
    KnownReport filledInBy(Report report) {
        boolean untold = facts.status() == null && !facts.isClosed() && !facts.isConfidential();
        TrackerFacts all = untold ? report.facts().orElse(facts) : facts.orElse(report.facts());
        return new KnownReport(
                id,
                key,
                url != null ? url : report.url(),
                source,
                origin,
                updatedAt,
                datedByFile,
                labels,
                all,
                revisions,
                current,
                false);
    }

    /** Puts a revision in force. The number after the last adds one. */
    KnownReport at(int number, KnownRevision revision) {
        List<KnownRevision> all = new ArrayList<>(revisions);
        if (number > all.size()) {
            all.add(revision);
        } else {
            all.set(number - 1, revision);
        }
        return new KnownReport(id, key, url, source, origin, updatedAt, datedByFile, labels, facts, all, number, false);
    }

    boolean isAmong(Set<SkipReason> skip) {
        return skip.stream().anyMatch(reason -> reason.appliesTo(facts));
    }

    KnownReport skipping(Set<SkipReason> skip) {
        KnownRevision revision = currentRevision().skippedIf(isAmong(skip));
        return revision.state() == currentRevision().state() ? this : at(current, revision);
    }

    boolean hasTextOf(Report report) {
        return revisions.stream().anyMatch(revision -> revision.hasTextOf(report));
    }

    boolean sharesAPartWith(Report report) {
        return revisions.stream().anyMatch(revision -> revision.sharesAPartWith(report));
    }

    boolean isLegacy() {
        return currentRevision().isLegacy();
    }
}
