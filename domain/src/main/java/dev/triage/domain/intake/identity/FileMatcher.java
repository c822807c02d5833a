package dev.triage.domain.intake.identity;

import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.TextFingerprint;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Finds the known report for each of some records of one file. Each round takes weaker evidence than the one before, so
 * no record takes a report to which another has a better claim, wherever the two stand in the file.
 */
final class FileMatcher {
    private final List<Report> reports;
    private final Candidates candidates;
    private final FileContext file;
    private final IdentityHashMap<Report, KnownReport> matches = new IdentityHashMap<>();
    private final Map<Long, TextFingerprint> takenBy = new HashMap<>();
    private final IdentityHashMap<Report, Set<Long>> alike = new IdentityHashMap<>();

    FileMatcher(List<Report> reports, Candidates candidates, FileContext file) {
        this.reports = reports;
        this.candidates = candidates;
        this.file = file;
    }

    /** A record that has no entry is a new report, or the same as one before it. */
    IdentityHashMap<Report, KnownReport> match(Supplier<LikenessIndex> index) {
        round(this::certain);
        round(this::withEarlierText);
        List<Report> unsettled = open().filter(FileMatcher::mayHaveAnotherKey).toList();
        Deque<Long> legacy = new ArrayDeque<>(unsettled.isEmpty() ? List.of() : loadAlike(unsettled, index.get()));
        round(this::moved);
        findRenumbering();
        round(this::sameTextUnderAnotherKey);
        round(this::edited);
        round(report -> readAnotherWay(report, legacy));
        round(this::forgotten);
        return matches;
    }

    /** With the same key: what settles it, or else the text that is in force. */
    Optional<KnownReport> certain(Report report) {
        KnownReport sameText = null;
        for (KnownReport known : candidates.withKeyOf(report)) {
            Evidence evidence = new Evidence(known, report);
            if (evidence.settles()) {
                return Optional.of(known);
            }
            if (!evidence.separates()
                    && known.currentRevision().hasTextOf(report)
                    && (sameText == null || known.origin().equals(report.origin()))) {
                sameText = known;
            }
        }
        return Optional.ofNullable(sameText);
    }

    private Optional<KnownReport> withEarlierText(Report report) {
        return candidates.withKeyOf(report).stream()
                .filter(known -> isFree(known) || report.fingerprint().equals(takenBy.get(known.id())))
                .filter(known -> !new Evidence(known, report).separates() && known.hasTextOf(report))
                .findFirst();
    }

    /** A program's own ids settle it, which spares each of its calls the index. */
    private static boolean mayHaveAnotherKey(Report report) {
        return !report.origin().file().equals(report.source()) || ReportKeys.isMadeUp(report.key());
    }

    private List<Long> loadAlike(List<Report> open, LikenessIndex index) {
        List<Long> legacy = index.keyedByLegacyRules(open.get(0).origin().file()).stream()
                .filter(file::isFree)
                .limit(2L * open.size())
                .toList();
        Set<Long> ids = new HashSet<>(legacy);
        for (Report report : open) {

            ids.addAll(alike.computeIfAbsent(report, index::alike));
        }
        candidates.load(ids);
        return legacy;
    }

    private Optional<KnownReport> moved(Report report) {
        return others(report)
                .filter(this::isFree)
                .filter(known -> new Evidence(known, report).settles())
                .findFirst();
    }

    /** Rows were renumbered if a known text has another key, and either key has another text. One such row may be chance. */
    private void findRenumbering() {
        open().forEach(report -> candidates.withKeyOf(report).forEach(file::markDisplaced));
        Set<String> once = new HashSet<>();
        open().forEach(report -> withSameText(report)
                .filter(known -> file.isDisplaced(known)
                        || candidates.withKeyOf(report).stream()
                                .anyMatch(holder -> holder.origin().equals(known.origin())))
                .findFirst()
                .filter(known ->
                        file.continues(known) || !once.add(known.origin().file()))
                .ifPresent(known -> file.markRenumbered(known.origin().file())));
    }

    private Optional<KnownReport> sameTextUnderAnotherKey(Report report) {
        return withSameText(report).filter(known -> mayChangeKey(known, report)).findFirst();
    }

    /** A hash changes with the columns and the masking, and gives way to an id. An id changes only in a renumbering. */
    private boolean mayChangeKey(KnownReport known, Report report) {
        boolean madeUp = ReportKeys.isMadeUp(report.key());
        if (!ReportKeys.isMadeUp(known.key())) {
            return madeUp ? file.continues(known) : file.renumbers(known) && report.source() == null;
        }
        if (!known.isLegacy()) {
            return madeUp || file.continues(known);
        }
        long details = known.currentRevision().fingerprint().details();
        return !madeUp
                || file.continues(known)
                || details == 0
                || details == report.fingerprint().details();
    }

    private Optional<KnownReport> edited(Report report) {
        return candidates.withKeyOf(report).stream()
                .filter(known -> isFree(known) && !known.forgotten() && file.continues(known))
                .filter(known -> !new Evidence(known, report).separates())
                .filter(known -> known.sharesAPartWith(report)
                        || (known.origin().wholeFile() && known.origin().equals(report.origin()))
                        || (ReportKeys.hasProject(report.key())
                                && file.sharesRecordsWith(known)
                                && !file.renumbers(known)))
                .min(Comparator.comparing(known -> !known.origin().equals(report.origin())));
    }

    /** A file that 0.1 misread, and that is as it was then, gives its records to the reports that were made of it. */
    private Optional<KnownReport> readAnotherWay(Report report, Deque<Long> legacy) {
        while (!legacy.isEmpty() && !file.isFree(legacy.peek())) {
            legacy.remove();
        }
        return candidates
                .withIds(legacy)
                .filter(known -> isFree(known) && known.isLegacy())
                .findFirst()
                .filter(known -> known.origin().wholeFile()
                        || known.updatedAt().equals(report.time().saved())
                        || known.updatedAt().equals(report.updatedAt()));
    }

    private Optional<KnownReport> forgotten(Report report) {
        return Stream.concat(candidates.withKeyOf(report).stream(), others(report))
                .filter(known -> known.forgotten() && new Evidence(known, report).mayBeForgotten())
                .findFirst();
    }

    private Stream<KnownReport> withSameText(Report report) {
        return others(report)
                .filter(known -> isFree(known)
                        && !known.origin().wholeFile()
                        && !new Evidence(known, report).separates()
                        && known.hasTextOf(report));
    }

    private Stream<KnownReport> others(Report report) {
        return Stream.concat(
                        candidates.withIds(alike.getOrDefault(report, Set.of())),
                        ReportKeys.aliases(report.key(), report.facts()).stream()
                                .flatMap(candidates::withKey))
                .filter(known -> !known.key().equals(report.key()));
    }

    private boolean isFree(KnownReport known) {
        return file.isFree(known.id());
    }

    private Stream<Report> open() {
        return reports.stream().filter(report -> !matches.containsKey(report));
    }

    private void round(Function<Report, Optional<KnownReport>> rule) {
        open().forEach(report -> rule.apply(report).ifPresent(known -> {
            if (isFree(known) && known.hasTextOf(report)) {
                file.markUnchanged(known);
            }
            matches.put(report, known);
            takenBy.put(known.id(), report.fingerprint());
            file.take(known);
        }));
    }
}
