package dev.triage.app.query;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.PromptContext;
import dev.triage.domain.Spelling;
import dev.triage.domain.Task;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.TicketEntry;
import dev.triage.ports.out.LedgerSnapshot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The top-level fields of the schema in force. It refuses a field or a value that no ticket could have, because a typo
 * would otherwise look like an empty result. Tickets from an earlier schema may have others, and those are accepted.
 */
public record TicketFields(Supplier<Stream<TicketEntry>> tickets, Map<String, List<String>> choicesByField) {
    TicketFields(LedgerSnapshot ledger, Map<String, List<String>> choicesByField) {
        this(() -> ledger.tickets(ReportFilter.ALL), choicesByField);
    }

    public static TicketFields of(LedgerSnapshot ledger, Function<String, Map<String, List<String>>> schemaFields) {
        Map<String, List<String>> fields =
                new LinkedHashMap<>(schemaFields.apply(ledger.schema().orElse(Task.BUILT_IN.schema())));
        if (ledger.hasAskedForDuplicates()) {
            fields.putIfAbsent(PromptContext.DUPLICATE_OF, List.of());
        }
        return new TicketFields(ledger, fields);
    }

    List<String> names() {
        return List.copyOf(choicesByField.keySet());
    }

    /** The values of an enum or a boolean, in the schema's order. Empty for any other field. */
    List<String> choices(String field) {
        return choicesByField.getOrDefault(field, List.of());
    }

    public void check(ReportFilter filter) {
        new TreeMap<>(filter.where()).forEach(this::check);
    }

    /** An empty value stands for a field that is null or absent. */
    void check(String field, List<String> values) {
        if (!choicesByField.containsKey(field) && storedValues(field).findAny().isEmpty()) {
            throw new InvalidInput(Spelling.noSuchField(field, names()));
        }
        List<String> choices = choices(field);
        for (String value : values) {
            if (!choices.isEmpty()
                    && !value.isEmpty()
                    && choices.stream().noneMatch(value::equalsIgnoreCase)
                    && storedValues(field).noneMatch(value::equalsIgnoreCase)) {
                throw new InvalidInput("'" + value + "' is not a value of " + field + ". It takes: "
                        + String.join(", ", choices) + ".");
            }
        }
    }

    private Stream<String> storedValues(String field) {
        return tickets.get()
                .flatMap(entry -> Stream.ofNullable(entry.ticket().fields().get(field)));
    }
}
