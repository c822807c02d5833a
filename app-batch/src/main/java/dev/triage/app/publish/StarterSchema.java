package dev.triage.app.publish;

import dev.triage.domain.Task;
import dev.triage.domain.publish.PublishSettings;
import dev.triage.domain.publish.StarterFields;
import dev.triage.domain.publish.StarterFields.Cardinality;
import dev.triage.domain.publish.StarterFields.StarterField;
import dev.triage.domain.tracker.IssueField;
import dev.triage.ports.in.TrackerUseCases.StarterSetup;
import dev.triage.ports.out.Tracker;
import java.util.stream.Collectors;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The built-in ticket, with a project's own values in place of its severity and component. */
public final class StarterSchema {
    private StarterSchema() {}

    public static StarterSetup of(Tracker tracker) {
        tracker.access();
        StarterFields starter = tracker.fields().contains(IssueField.PRIORITY)
                ? StarterFields.ofJira(tracker.all(IssueField.PRIORITY), tracker.all(IssueField.COMPONENTS))
                : StarterFields.ofLabels(tracker.all(IssueField.LABELS));
        ObjectNode schema = (ObjectNode) JsonMapper.shared().readTree(Task.BUILT_IN.schema());
        ObjectNode properties = schema.withObjectProperty("properties");
        properties.remove("component");
        if (starter.fields().stream().anyMatch(field -> field.mapping().field().matches("severity|priority"))) {
            properties.remove("severity");
        }
        starter.fields().stream()
                .filter(field -> !field.choices().isEmpty())
                .forEach(field ->
                        describe(field, properties.putObject(field.mapping().field())));
        properties.propertyNames().forEach(schema.putArray("required")::add);
        PublishSettings settings = new PublishSettings(
                starter.fields().stream().map(StarterField::mapping).toList(), "{{summary}}");
        return new StarterSetup(schema.toPrettyString(), settings, starter.leftOut());
    }

    private static void describe(StarterField field, ObjectNode schema) {
        String meanings = field.choices().entrySet().stream()
                .filter(choice -> !choice.getValue().isBlank())
                .map(choice -> "\n" + choice.getKey() + ": " + choice.getValue().strip())
                .collect(Collectors.joining());
        schema.put(
                "description",
                switch (field.cardinality()) {
                            case ONE -> "The one that fits the report best.";
                            case AT_MOST_ONE -> "The one that clearly fits the report, or else null.";
                            case ANY -> "Only those that clearly fit the report, which may be none.";
                        }
                        + meanings);
        ObjectNode item = field.cardinality() == Cardinality.ANY
                ? schema.put("type", "array").putObject("items")
                : schema;
        ArrayNode choices = item.put("type", "string").putArray("enum");
        field.choices().keySet().forEach(choices::add);
        if (field.cardinality() == Cardinality.AT_MOST_ONE) {
            item.putArray("type").add("string").add("null");
            choices.addNull();
        }
    }
}
