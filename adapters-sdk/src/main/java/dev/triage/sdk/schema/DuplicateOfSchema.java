package dev.triage.sdk.schema;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.PromptContext;
import dev.triage.domain.Task;
import dev.triage.sdk.StrictJson;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Adds {@code duplicate_of} to a ticket's schema. It lists no keys, since a schema that varied would be compiled for each call. */
public final class DuplicateOfSchema {
    private static final String FIELD = PromptContext.DUPLICATE_OF;

    /** The keywords whose schemas apply to the ticket itself, and so may close it to further fields. */
    private static final List<String> IN_PLACE = List.of("allOf", "anyOf", "oneOf", "if", "then", "else", "not");

    private DuplicateOfSchema() {}

    /** The task as the model and the validator get it. */
    public static Task applyTo(Task task) {
        if (!task.asksForDuplicate()) {
            return task;
        }
        if (SchemaFields.of(task.schema()).containsKey(FIELD)) {
            throw new InvalidInput("The schema has a field " + FIELD + " of its own, and the search for duplicates adds"
                    + " one. Remove it from the schema, or rename it.");
        }
        ObjectNode root = SchemaReader.read(task.schema());
        makeRoom(root);
        root.withObjectProperty("properties").set(FIELD, StrictJson.parse(Task.DUPLICATE_OF_SCHEMA));
        root.withArrayProperty("required").add(FIELD);
        return new Task(StrictJson.write(root), task.instructions());
    }

    private static void makeRoom(JsonNode schema) {
        if (schema.isArray()) {
            schema.forEach(DuplicateOfSchema::makeRoom);
        } else if (schema instanceof ObjectNode object) {
            if (object.has("additionalProperties")) {
                object.withObjectProperty("properties").set(FIELD, StrictJson.parse(Task.DUPLICATE_OF_SCHEMA));
            }
            Stream.of("minProperties", "maxProperties")
                    .filter(object::has)
                    .forEach(bound -> object.put(bound, object.get(bound).asLong() + 1));
            if (object.has("propertyNames")) {
                JsonNode names = object.get("propertyNames");
                object.putObject("propertyNames")
                        .putArray("anyOf")
                        .add(names)
                        .addObject()
                        .put("const", FIELD);
            }
            IN_PLACE.forEach(keyword -> makeRoom(object.path(keyword)));
        }
    }
}
