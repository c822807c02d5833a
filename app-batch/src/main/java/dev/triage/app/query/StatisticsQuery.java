package dev.triage.app.query;

import dev.triage.domain.FailureKind;
import dev.triage.domain.Ticket;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.LedgerOverview;
import dev.triage.ports.audit.LedgerStatistics;
import dev.triage.ports.audit.LedgerStatistics.FieldStatistics;
import dev.triage.ports.audit.LedgerStatus;
import dev.triage.ports.audit.ReportGroup;
import dev.triage.ports.audit.ReportHistory;
import dev.triage.ports.out.LedgerSnapshot;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** One pass over the ledger, in bounded memory: it counts every ticket, and ranks the reports most worth a look. */
final class StatisticsQuery {
    private final LedgerSnapshot ledger;
    private final TicketFields fields;
    private final Map<ReportGroup, Long> groups = new EnumMap<>(ReportGroup.class);
    private final TopReportsByGroup ranking = new TopReportsByGroup();

    StatisticsQuery(LedgerSnapshot ledger, TicketFields fields) {
        this.ledger = ledger;
        this.fields = fields;
    }

    <T> T read(LedgerStatus status, BiFunction<LedgerStatistics, Stream<ReportHistory>, T> reader) {
        List<FieldStatistics> values = countTickets();
        countFailures(status.overview(), ReportState.FAILED);
        countFailures(status.overview(), ReportState.RETRYABLE);
        countWaiting(status.overview());
        return reader.apply(
                new LedgerStatistics(status, ledger.runs().toList(), values, groups),
                ranking.reportIds().stream().map(id -> ledger.history(id).orElseThrow()));
    }

    /** The newest tickets rank first. */
    private List<FieldStatistics> countTickets() {
        List<ValueCounter> counters = fields.names().stream()
                .map(name -> new ValueCounter(name, fields.choices(name)))
                .toList();
        ledger.tickets(ReportFilter.ALL).forEach(entry -> {
            counters.forEach(counter -> counter.count(entry.ticket()));
            add(
                    ReportGroup.of(entry.ticket()),
                    entry.mark().reportId(),
                    entry.mark().attemptId());
        });
        return counters.stream().map(ValueCounter::result).toList();
    }

    /** The newest of each kind rank first, so that a thousand timeouts do not hide one refusal. */
    private void countFailures(LedgerOverview overview, ReportState state) {
        Map<FailureKind, Long> remaining = new HashMap<>();
        overview.failures().stream()
                .filter(it -> it.state() == state)
                .forEach(it -> remaining.put(it.kind(), it.reports()));
        ledger.reports(ReportFilter.ALL.withStates(Set.of(state)))
                .forEach(it -> add(
                        ReportGroup.of(it.status()),
                        it.id(),
                        -remaining.merge(it.status().kind(), -1L, Long::sum)));
    }

    /** The oldest rank first. */
    private void countWaiting(LedgerOverview overview) {
        ledger.reports(ReportFilter.ALL.withStates(Set.of(ReportState.PENDING, ReportState.SUBMITTED)))
                .limit(TopReportsByGroup.MAX_PER_GROUP)
                .forEach(it -> add(ReportGroup.WAITING, it.id(), -it.id()));
        groups.replace(
                ReportGroup.WAITING, overview.count(ReportState.PENDING) + overview.count(ReportState.SUBMITTED));
    }

    private void add(ReportGroup group, long reportId, long score) {
        groups.merge(group, 1L, Long::sum);
        ranking.add(group, reportId, score);
    }

    private static final class ValueCounter {
        private final String field;
        private final Map<String, Long> choices = new LinkedHashMap<>();
        private long absent;
        private long other;

        ValueCounter(String field, List<String> choices) {
            this.field = field;
            choices.forEach(choice -> this.choices.put(choice, 0L));
        }

        void count(Ticket ticket) {
            if (choices.isEmpty()) {
                return;
            }
            String value = ticket.fields().get(field);
            if (value == null) {
                absent++;
            } else if (choices.containsKey(value)) {
                choices.merge(value, 1L, Long::sum);
            } else {
                other++;
            }
        }

        FieldStatistics result() {
            return new FieldStatistics(field, choices, absent, other);
        }
    }
}
