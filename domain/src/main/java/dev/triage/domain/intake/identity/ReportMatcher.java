package dev.triage.domain.intake.identity;

import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.ReportChange;
import java.time.Instant;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decides what the reports of one run mean for the ledger. A guess must never cost a report its ticket, nor bring back a
 * forgotten one, so where the evidence is weak there are two reports. For one thread at a time.
 */
public final class ReportMatcher {
    private @Nullable LikenessIndex index;
    private @Nullable FileContext file;

    /** A matcher that goes on from here. This one stays as it is, in case the next chunk must be stored again. */
    public ReportMatcher copy() {
        ReportMatcher copy = new ReportMatcher();
        copy.index = index;
        copy.file = file == null ? null : file.copy();
        return copy;
    }

    /** An update for each report, in turn. The ledger must hold those of the chunks before. */
    public List<ReportUpdate> match(List<Report> chunk, KnownReports ledger, Instant now) {
        Candidates candidates = new Candidates(ledger, chunk);
        List<ReportUpdate> updates = new ArrayList<>();
        while (updates.size() < chunk.size()) {
            List<Report> rest = chunk.subList(updates.size(), chunk.size());
            Report first = rest.get(0);
            FileContext context = file != null && file.holds(first)
                    ? file
                    : new FileContext(first.origin().file(), first.time().saved());
            file = context;
            updates.addAll(
                    matchFile(rest.stream().takeWhile(context::holds).toList(), context, candidates, ledger, now));
        }
        return updates;
    }

    private List<ReportUpdate> matchFile(
            List<Report> reports, FileContext context, Candidates candidates, KnownReports ledger, Instant now) {
        FileMatcher matcher = new FileMatcher(reports, candidates, context);
        IdentityHashMap<Report, KnownReport> matches = matcher.match(() -> index(ledger, candidates));
        List<ReportUpdate> updates = new ArrayList<>();
        for (Report report : reports) {
            ReportUpdate update = Optional.ofNullable(matches.get(report))
                    .map(known -> candidates.get(known.id()))
                    .or(() -> matcher.certain(report))
                    .map(known -> ChangeRule.apply(known, report, now))
                    .orElseGet(() -> new ReportUpdate(
                            report, null, KnownReport.first(ledger.newId(), report), ReportChange.NEW));
            candidates.put(update.after());
            context.take(update.after());
            if (index != null && update.change() != ReportChange.UNCHANGED) {
                index.add(update.after());
            }
            updates.add(update);
        }
        // Only now is it plain which keys a renumbering has left free.
        updates.replaceAll(update -> update.before() == null
                        && candidates
                                .withKey(update.after().key())
                                .anyMatch(known -> known.id() < update.after().id())
                ? new ReportUpdate(update.report(), null, update.after(), ReportChange.NAMESAKE)
                : update);
        return updates;
    }

    private LikenessIndex index(KnownReports ledger, Candidates candidates) {
        if (index == null) {
            LikenessIndex all = new LikenessIndex();
            ledger.forEach(all::add);
            candidates.all().forEach(all::add);
            index = all;
        }
        return index;
    }
}
