package dev.triage.cli.page;

import static dev.triage.ports.audit.ReportGroup.NEEDS_HUMAN;

import dev.triage.cli.render.Phrases;
import dev.triage.ports.audit.LedgerStatistics.FieldStatistics;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where each field of a schema goes in the table. Every short field is a column, and a long one opens below the row.
 *
 * @param lead the free text that stands below the report's title, or empty
 */
record FieldLayout(String lead, List<String> columns, List<FieldFilter> filters, boolean flagsHumans) {
    static FieldLayout of(List<FieldStatistics> fields) {
        String lead = Stream.concat(
                        fields.stream().filter(it -> it.name().equals("summary")),
                        fields.stream().filter(it -> !Phrases.isShortField(it.name(), it.meanLength())))
                .filter(it -> it.choices().isEmpty() && !it.list())
                .map(FieldStatistics::name)
                .findFirst()
                .orElse("");
        return new FieldLayout(
                lead,
                fields.stream()
                        .filter(it -> !it.choices().isEmpty() || Phrases.isShortField(it.name(), it.meanLength()))
                        .map(FieldStatistics::name)
                        .toList(),
                fields.stream()
                        .filter(it -> it.list() || !it.choices().isEmpty())
                        .map(FieldFilter::new)
                        .toList(),
                fields.stream()
                        .anyMatch(it ->
                                it.name().equals(NEEDS_HUMAN) && it.choices().containsKey("true")));
    }

    List<String> headings() {
        return columns.stream().map(PageText::label).toList();
    }

    boolean hasPlace(String field) {
        return field.equals(lead) || columns.contains(field);
    }
}
