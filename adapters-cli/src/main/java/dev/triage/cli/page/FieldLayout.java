package dev.triage.cli.page;

import static dev.triage.ports.audit.ReportGroup.NEEDS_HUMAN;

import dev.triage.ports.audit.LedgerStatistics.FieldStatistics;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where each field of a schema goes in the table. A field with no place of its own opens below the row.
 *
 * @param lead the free text that stands below the report's title, or empty
 */
record FieldLayout(String lead, List<String> columns, List<ChoiceField> choiceFields, boolean flagsHumans) {
    private static final int MAX_COLUMNS = 2;

    static FieldLayout of(List<FieldStatistics> fields) {
        List<FieldStatistics> withChoices =
                fields.stream().filter(it -> !it.choices().isEmpty()).toList();
        List<String> freeText = fields.stream()
                .filter(it -> it.choices().isEmpty())
                .map(FieldStatistics::name)
                .toList();
        String lead = freeText.contains("summary")
                ? "summary"
                : freeText.stream().findFirst().orElse("");
        boolean flagsHumans = fields.stream()
                .anyMatch(it -> it.name().equals(NEEDS_HUMAN) && it.choices().containsKey("true"));
        return new FieldLayout(
                lead,
                Stream.concat(withChoices.stream().map(FieldStatistics::name), freeText.stream())
                        .filter(field -> !field.equals(lead) && !(flagsHumans && field.equals(NEEDS_HUMAN)))
                        .limit(MAX_COLUMNS)
                        .toList(),
                withChoices.stream().map(ChoiceField::new).toList(),
                flagsHumans);
    }

    List<String> headings() {
        return columns.stream().map(PageText::label).toList();
    }

    boolean hasPlace(String field) {
        return field.equals(lead) || columns.contains(field) || (flagsHumans && field.equals(NEEDS_HUMAN));
    }
}
