package dev.triage.cli.query;

import dev.triage.cli.Wiring;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Spelling;
import dev.triage.domain.Task;
import dev.triage.ports.out.LedgerSnapshot;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the schema in force says of a ticket's top-level fields. Tickets from an earlier task may differ. */
record TicketShape(LedgerSnapshot ledger, Map<String, List<String>> choicesByField) {
    static TicketShape of(LedgerSnapshot ledger) {
        return new TicketShape(ledger, Wiring.fieldsOf(ledger.schema().orElse(Task.BUILT_IN.schema())));
    }

    List<String> fields() {
        return List.copyOf(choicesByField.keySet());
    }

    /** The values of an enum or a boolean, in the schema's order. Empty for any other field. */
    List<String> choices(String field) {
        return choicesByField.getOrDefault(field, List.of());
    }

    void require(String field) {
        if (!fields().contains(field) && values(field).findAny().isEmpty()) {
            throw new InvalidInput("Tickets have no field '" + field + "'. "
                    + Spelling.nearest(field, fields())
                            .map("Did you mean %s?"::formatted)
                            .orElse("The schema has: " + String.join(", ", fields()) + "."));
        }
    }

    /** An empty value stands for a field that is null or absent. */
    void require(String field, String value) {
        List<String> choices = choices(field);
        if (!choices.isEmpty()
                && !value.isEmpty()
                && choices.stream().noneMatch(value::equalsIgnoreCase)
                && values(field).noneMatch(value::equalsIgnoreCase)) {
            throw new InvalidInput(
                    "'" + value + "' is not a value of " + field + ". It takes: " + String.join(", ", choices) + ".");
        }
    }

    private Stream<String> values(String field) {
        return ledger.tickets()
                .flatMap(entry -> Stream.ofNullable(entry.ticket().fields().get(field)));
    }
}
