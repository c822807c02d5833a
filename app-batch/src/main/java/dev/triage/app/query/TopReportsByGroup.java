package dev.triage.app.query;

import dev.triage.ports.audit.ReportGroup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/** Keeps the highest-scoring reports of each group, and merges them so that no group crowds out another. */
final class TopReportsByGroup {
    /** More than a page can hold. */
    private static final int MAX_REPORTS = 6_000;

    private static final Comparator<ScoredReport> BY_SCORE = Comparator.comparingLong(ScoredReport::score);

    private final Map<ReportGroup, Queue<ScoredReport>> best = new EnumMap<>(ReportGroup.class);

    private record ScoredReport(long id, long score) {}

    void add(ReportGroup group, long reportId, long score) {
        Queue<ScoredReport> queue = best.computeIfAbsent(group, absent -> new PriorityQueue<>(BY_SCORE));
        queue.add(new ScoredReport(reportId, score));
        if (queue.size() > MAX_REPORTS) {
            queue.remove();
        }
    }

    /** The groups take turns, each giving its best reports first. */
    List<Long> reportIds() {
        Map<ReportGroup, Iterator<ScoredReport>> remaining = new EnumMap<>(ReportGroup.class);
        best.forEach((group, queue) ->
                remaining.put(group, queue.stream().sorted(BY_SCORE.reversed()).iterator()));
        List<Long> ids = new ArrayList<>();
        while (remaining.values().stream().anyMatch(Iterator::hasNext)) {
            remaining.forEach((group, reports) -> {
                for (int i = 0; i < reportsPerTurn(group) && reports.hasNext(); i++) {
                    ids.add(reports.next().id());
                }
            });
        }
        return ids.subList(0, Math.min(ids.size(), MAX_REPORTS));
    }

    private static int reportsPerTurn(ReportGroup group) {
        return switch (group) {
            case HUMAN -> 6;
            case FAILED, RESOLVED -> 2;
            case RETRYABLE, REVIEWED, WAITING, SKIPPED, CLOSED -> 1;
        };
    }
}
