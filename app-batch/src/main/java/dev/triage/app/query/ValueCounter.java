package dev.triage.app.query;

import dev.triage.domain.Ticket;
import dev.triage.ports.audit.LedgerStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;

/** Counts the values that tickets have in one field. */
final class ValueCounter {
    private final String field;
    private final Map<String, Long> choices = new LinkedHashMap<>();
    private final LongSummaryStatistics lengths = new LongSummaryStatistics();
    private long absent;
    private long other;
    private boolean list;

    ValueCounter(String field, List<String> choices) {
        this.field = field;
        choices.forEach(choice -> this.choices.put(choice, 0L));
    }

    void count(Ticket ticket, boolean closed) {
        String value = ticket.fields().get(field);
        if (value != null) {
            lengths.accept(value.length());
            list = list || !ticket.values(field).equals(List.of(value));
        }
        if (closed || choices.isEmpty()) {
            return;
        }
        if (value == null) {
            absent++;
        } else if (choices.containsKey(value)) {
            choices.merge(value, 1L, Long::sum);
        } else {
            other++;
        }
    }

    LedgerStatistics.FieldStatistics result() {
        return new LedgerStatistics.FieldStatistics(field, choices, absent, other, list, lengths.getAverage());
    }
}
