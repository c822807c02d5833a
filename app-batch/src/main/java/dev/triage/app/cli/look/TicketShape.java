package dev.triage.app.cli.look;

import dev.triage.app.cli.Spelling;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Task;
import dev.triage.ports.audit.Snapshot;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What the schema in force says of a ticket's top-level fields. Tickets from an earlier task may differ. */
public final class TicketShape {
    private final Snapshot ledger;
    private final JsonNode schema;

    private TicketShape(Snapshot ledger) {
        this.ledger = ledger;
        this.schema = JsonMapper.shared().readTree(ledger.schema().orElse(Task.BUILT_IN.schema()));
    }

    public static TicketShape of(Snapshot ledger) {
        return new TicketShape(ledger);
    }

    public List<String> fields() {
        return List.copyOf(properties().propertyNames());
    }

    /** The values of an enum or a boolean, in the schema's order. Empty for any other field. */
    public List<String> choices(String field) {
        JsonNode property = followed(properties().path(field));
        return property.path("type").asString("").equals("boolean")
                ? List.of("false", "true")
                : property.path("enum")
                        .valueStream()
                        .filter(value -> !value.isNull())
                        .map(value -> value.isString() ? value.asString() : value.toString())
                        .toList();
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

    private JsonNode properties() {
        return followed(schema).path("properties");
    }

    private JsonNode followed(JsonNode node) {
        String reference = node.path("$ref").asString("");
        return reference.startsWith("#/") ? schema.at(reference.substring(1)) : node;
    }
}
