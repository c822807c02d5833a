package dev.triage.cli.page;

import dev.triage.domain.FailureKind;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.audit.LedgerOverview;
import dev.triage.ports.out.LedgerSnapshot;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/** One pass over the ledger, in bounded memory: it counts every ticket, and notes the reports most worth listing. */
final class Census {
    /** More than a page can hold. */
    private static final int MOST_CANDIDATES = 10_000;

    private final Map<Group, Long> counts = new EnumMap<>(Group.class);
    private final Map<Group, Queue<Candidate>> candidates = new EnumMap<>(Group.class);

    private record Candidate(long reportId, long merit) {}

    Census(LedgerSnapshot ledger, LedgerOverview overview, TicketFields fields) {
        ledger.tickets().forEach(entry -> {
            fields.facets().forEach(facet -> facet.count(entry.ticket()));
            note(Group.of(entry.ticket()), entry.mark().reportId(), entry.mark().attemptId());
        });
        failures(ledger, overview);
        ledger.reports(Set.of(ReportState.PENDING, ReportState.SUBMITTED))
                .limit(MOST_CANDIDATES)
                .forEach(it -> note(Group.WAITING, it.id(), -it.id()));
        counts.put(Group.WAITING, overview.count(ReportState.PENDING) + overview.count(ReportState.SUBMITTED));
    }

    long count(Group group) {
        return counts.getOrDefault(group, 0L);
    }

    /** Report ids, the most deserving first. */
    Iterator<Long> best(Group group) {
        return queue(group).stream()
                .sorted(Comparator.comparingLong(Candidate::merit).reversed())
                .map(Candidate::reportId)
                .iterator();
    }

    /** The newest of each kind come first, so that a thousand timeouts do not hide one refusal. */
    private void failures(LedgerSnapshot ledger, LedgerOverview overview) {
        for (ReportState state : List.of(ReportState.FAILED, ReportState.RETRYABLE)) {
            Map<FailureKind, Long> toCome = new HashMap<>();
            overview.failures().stream()
                    .filter(it -> it.state() == state)
                    .forEach(it -> toCome.put(it.kind(), it.reports()));
            ledger.reports(Set.of(state))
                    .forEach(it -> note(
                            Group.of(it.status()),
                            it.id(),
                            -toCome.merge(it.status().kind(), -1L, Long::sum)));
        }
    }

    private void note(Group group, long reportId, long merit) {
        counts.merge(group, 1L, Long::sum);
        Queue<Candidate> queue = queue(group);
        queue.add(new Candidate(reportId, merit));
        if (queue.size() > MOST_CANDIDATES) {
            queue.remove();
        }
    }

    private Queue<Candidate> queue(Group group) {
        return candidates.computeIfAbsent(
                group, absent -> new PriorityQueue<>(Comparator.comparingLong(Candidate::merit)));
    }
}
