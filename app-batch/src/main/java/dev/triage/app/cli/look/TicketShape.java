package dev.triage.app.cli.look;

import dev.triage.app.cli.Spelling;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Task;
import dev.triage.ports.audit.Snapshot;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.NullNode;

/** What the schema in force says of a ticket's top-level fields. Tickets from an earlier task may differ. */
public final class TicketShape {
    private static final int DEEPEST_UNION = 3;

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
        return choices(properties().path(field), 0)
                .filter(value -> !value.isNull())
                .map(value -> value.isString() ? value.asString() : value.toString())
                .distinct()
                .toList();
    }

    /** Generators spell an optional enum as a union with null. A union with one open branch has no choices. */
    private Stream<JsonNode> choices(JsonNode node, int depth) {
        JsonNode property = followed(node);
        JsonNode type = property.path("type");
        List<String> types = (type.isArray() ? type.valueStream() : Stream.of(type))
                .map(it -> it.asString(""))
                .filter(it -> !it.equals("null"))
                .toList();
        if (property.has("enum")) {
            return property.path("enum").valueStream();
        } else if (property.has("const")) {
            return Stream.of(property.path("const"));
        } else if (types.isEmpty()) {
            return Stream.of(NullNode.getInstance());
        } else if (types.equals(List.of("boolean"))) {
            return Stream.of(BooleanNode.FALSE, BooleanNode.TRUE);
        }
        List<List<JsonNode>> branches = Stream.of("anyOf", "oneOf", "allOf")
                .filter(keyword -> depth < DEEPEST_UNION)
                .flatMap(keyword -> property.path(keyword).valueStream())
                .map(branch -> choices(branch, depth + 1).toList())
                .toList();
        return branches.contains(List.<JsonNode>of())
                ? Stream.empty()
                : branches.stream().flatMap(List::stream);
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
