package dev.triage.app.query;

import dev.triage.domain.retry.ReportState;
import dev.triage.domain.review.Severity;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.Attention;
import dev.triage.ports.audit.ReportBrief;
import dev.triage.ports.audit.ReportGroup;
import dev.triage.ports.audit.RunEntry;
import dev.triage.ports.out.LedgerSnapshot;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what the last run brought that needs a person. */
final class AttentionQuery {
    /** Newest first among equals. */
    static final Comparator<ReportBrief> WORST_FIRST = Comparator.<ReportBrief>comparingInt(
                    report -> Severity.rank(report.status().ticket()))
            .thenComparing(report -> report.group() == ReportGroup.HUMAN)
            .thenComparingLong(ReportBrief::id)
            .reversed();

    private static final int SHOWN = 5;
    /** A status must be quick after a first run on a large backlog too. */
    private static final int COUNTED = 500;

    private AttentionQuery() {}

    static long lastRun(LedgerSnapshot ledger) {
        return ledger.runs()
                .filter(run -> run.command().equals("run") || run.command().equals("retry"))
                .findFirst()
                .map(RunEntry::id)
                .orElse(0L);
    }

    static Attention read(LedgerSnapshot ledger) {
        long runId = lastRun(ledger);
        if (runId == 0) {
            return new Attention(0, 0, false, List.of());
        }
        ReportFilter failed = ReportFilter.builder()
                .run(runId)
                .open(true)
                .states(Set.of(ReportState.FAILED))
                .build();
        List<ReportBrief> found = Stream.of(tickets(runId, Map.of()), failed)
                .flatMap(filter -> ledger.briefs(filter, COUNTED + 1))
                .limit(COUNTED + 1)
                .toList();
        boolean more = found.size() > COUNTED;
        // The worst may be among those that were not counted.
        Stream<ReportBrief> worst = more
                ? ledger.briefs(tickets(runId, Map.of("severity", List.of("critical", "blocker"))), SHOWN)
                        .limit(SHOWN)
                : Stream.empty();
        List<Long> shown = Stream.concat(worst, found.stream())
                .sorted(WORST_FIRST)
                .map(ReportBrief::id)
                .distinct()
                .limit(SHOWN)
                .toList();
        return new Attention(runId, Math.min(found.size(), COUNTED), more, ledger.attemptHistories(shown));
    }

    private static ReportFilter tickets(long runId, Map<String, List<String>> values) {
        Map<String, List<String>> where = new HashMap<>(values);
        where.put(ReportGroup.NEEDS_HUMAN, List.of("true"));
        return ReportFilter.builder()
                .run(runId)
                .open(true)
                .unreviewed(true)
                .where(where)
                .build();
    }
}
