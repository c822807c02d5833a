package dev.triage.cli.page;

import dev.triage.domain.Ticket;
import dev.triage.ports.audit.LedgerStatistics.FieldStatistics;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A filter of the table by one field. A row names its values by their places among the options. */
final class FieldFilter {
    private static final int MAX_OPTIONS = 100;

    private final FieldStatistics field;
    private final Map<String, Integer> places = new LinkedHashMap<>();
    private final Map<String, Long> rows = new HashMap<>();

    record FilterOption(int place, String label) {}

    FieldFilter(FieldStatistics field) {
        this.field = field;
        field.choices().keySet().forEach(choice -> places.put(PageText.value(choice), places.size()));
    }

    String name() {
        return PageText.label(field.name());
    }

    /** Notes the ticket's values as options. */
    String places(Ticket ticket) {
        List<String> values = ticket.values(field.name());
        return (values.isEmpty() ? Stream.of("(not set)") : values.stream().map(PageText::value))
                .map(label -> {
                    rows.merge(label, 1L, Long::sum);
                    places.putIfAbsent(label, places.size());
                    return String.valueOf(places.get(label));
                })
                .collect(Collectors.joining(","));
    }

    /** Choices keep the schema's order. Of a list's items, the commonest are offered, and the search finds the rest. */
    List<FilterOption> options() {
        return places.entrySet().stream()
                .filter(option -> rows.containsKey(option.getKey()))
                .sorted(Comparator.comparingLong(option -> -rows.getOrDefault(option.getKey(), 0L)))
                .limit(MAX_OPTIONS)
                .map(option -> new FilterOption(option.getValue(), option.getKey()))
                .sorted(
                        field.list()
                                ? Comparator.comparing(FilterOption::label)
                                : Comparator.comparingInt(FilterOption::place))
                .toList();
    }
}
