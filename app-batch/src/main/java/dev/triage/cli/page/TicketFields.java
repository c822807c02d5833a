package dev.triage.cli.page;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where each field of a schema goes in the table. A field with no place of its own opens below the row.
 *
 * @param lead the free text that stands below the report's title, or empty
 */
record TicketFields(String lead, List<String> columns, List<Facet> facets, boolean flagsHumans) {
    static final String NEEDS_HUMAN = "needs_human";
    private static final int MOST_COLUMNS = 2;

    static TicketFields of(Map<String, List<String>> choices) {
        Map<Boolean, List<String>> byFreedom = choices.entrySet().stream()
                .collect(Collectors.partitioningBy(
                        it -> it.getValue().isEmpty(), Collectors.mapping(Map.Entry::getKey, Collectors.toList())));
        List<String> free = requireNonNull(byFreedom.get(true));
        List<String> chosen = requireNonNull(byFreedom.get(false));
        String lead =
                free.contains("summary") ? "summary" : free.stream().findFirst().orElse("");
        boolean flagsHumans = choices.getOrDefault(NEEDS_HUMAN, List.of()).contains("true");
        return new TicketFields(
                lead,
                Stream.concat(chosen.stream(), free.stream())
                        .filter(field -> !field.equals(lead) && !(flagsHumans && field.equals(NEEDS_HUMAN)))
                        .limit(MOST_COLUMNS)
                        .toList(),
                chosen.stream()
                        .map(field -> new Facet(field, requireNonNull(choices.get(field))))
                        .toList(),
                flagsHumans);
    }

    List<String> headings() {
        return columns.stream().map(Text::label).toList();
    }

    boolean hasPlace(String field) {
        return field.equals(lead) || columns.contains(field) || (flagsHumans && field.equals(NEEDS_HUMAN));
    }
}
