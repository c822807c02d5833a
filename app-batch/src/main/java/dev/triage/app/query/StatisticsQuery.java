package dev.triage.app.query;

import dev.triage.domain.FailureKind;
import dev.triage.domain.Ticket;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.Attention;
import dev.triage.ports.audit.LedgerStatistics;
import dev.triage.ports.audit.ReportBrief;
import dev.triage.ports.audit.ReportGroup;
import dev.triage.ports.audit.ReportHistory;
import dev.triage.ports.out.LedgerSnapshot;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** One pass over the reports, in a bounded number of queries: it counts every ticket, and ranks the reports most worth a look. */
final class StatisticsQuery {
    private static final int MOST_PAGES = 20;
    private static final int SMALLEST_PAGE = 20_000;
    private static final int ATTENTION_SHOWN = 25;

    private final LedgerSnapshot ledger;
    private final List<ValueCounter> counters;
    private final Map<ReportGroup, Long> groups = new EnumMap<>(ReportGroup.class);
    private final Map<FailureKind, Long> failuresSeen = new HashMap<>();
    private final TopReportsByGroup ranking = new TopReportsByGroup();
    private final NavigableSet<ReportBrief> worst = new TreeSet<>(AttentionQuery.WORST_FIRST);
    private final long lastRun;
    private long needAttention;

    StatisticsQuery(LedgerSnapshot ledger, TicketFields fields) {
        this.ledger = ledger;
        this.counters = fields.names().stream()
                .map(name -> new ValueCounter(name, fields.choices(name)))
                .toList();
        this.lastRun = AttentionQuery.lastRun(ledger);
    }

    <T> T read(ReportFilter filter, String location, BiFunction<LedgerStatistics, Stream<ReportHistory>, T> reader) {
        ledger.briefs(filter, (int) Math.max(SMALLEST_PAGE, ledger.overview().reports() / MOST_PAGES))
                .forEach(this::count);
        Attention attention = new Attention(
                lastRun,
                needAttention,
                false,
                ledger.attemptHistories(worst.stream().map(ReportBrief::id).toList()));
        return reader.apply(
                new LedgerStatistics(
                        StatusQuery.read(ledger, location, attention),
                        ledger.runs().toList(),
                        ledger.runOutcomes(),
                        counters.stream().map(ValueCounter::result).toList(),
                        groups,
                        ledger.duplicates()),
                ledger.attemptHistories(ranking.reportIds()).stream());
    }

    private void count(ReportBrief report) {
        ReportGroup group = report.group();
        groups.merge(group, 1L, Long::sum);
        ranking.add(group, report.id(), score(report));
        Ticket ticket = report.status().ticket();
        if (ticket != null) {
            counters.forEach(counter -> counter.count(ticket, report.closed()));
        }
        if (group.needsAPerson() && report.lastRun() == lastRun) {
            needAttention++;
            worst.add(report);
            if (worst.size() > ATTENTION_SHOWN) {
                worst.pollLast();
            }
        }
    }

    /** The newest tickets rank first. So do the newest failures of each kind, so that a thousand timeouts do not hide one refusal. */
    private long score(ReportBrief report) {
        FailureKind kind = report.status().kind();
        if (kind != null) {
            return -failuresSeen.merge(kind, 1L, Long::sum);
        }
        return report.group() == ReportGroup.WAITING ? -report.id() : (report.lastRun() << Integer.SIZE) + report.id();
    }
}
