package dev.triage.cli.page;

import dev.triage.domain.Ticket;
import dev.triage.ports.audit.LedgerStatistics.FieldStatistics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An enum or boolean field of the tickets, which the page shows as a chart and a filter. */
final class ChoiceField {
    private final String field;
    private final Map<String, Integer> places = new HashMap<>();

    /** The schema's values, then "not set", then any other value. */
    private final List<FilterOption> options = new ArrayList<>();

    record FilterOption(int place, String label, long tickets) {}

    ChoiceField(FieldStatistics statistics) {
        field = statistics.name();
        statistics.choices().forEach((value, tickets) -> {
            places.put(value, options.size());
            options.add(new FilterOption(options.size(), spelled(value), tickets));
        });
        options.add(new FilterOption(options.size(), "(not set)", statistics.absent()));
        options.add(new FilterOption(options.size(), "(other value)", statistics.other()));
    }

    static String spelled(String value) {
        return switch (value) {
            case "true" -> "yes";
            case "false" -> "no";
            case "" -> "(empty)";
            default -> PageText.clip(value);
        };
    }

    String name() {
        return PageText.label(field);
    }

    /** The place of the ticket's value among the options. */
    int place(Ticket ticket) {
        String value = ticket.fields().get(field);
        return value == null ? places.size() : places.getOrDefault(value, places.size() + 1);
    }

    List<FilterOption> choices() {
        return options.stream().filter(it -> it.tickets() > 0).toList();
    }

    BarChart chart() {
        return BarChart.of(
                name(),
                "ticket",
                options.stream()
                        .filter(it -> it.place() < places.size() || it.tickets() > 0)
                        .map(it -> new BarChart.BarValue(it.label(), "", "resolved", it.tickets()))
                        .toList());
    }
}
