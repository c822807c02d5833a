package dev.triage.trackers;

import static dev.triage.trackers.HttpTracker.text;

import dev.triage.domain.tracker.IssueField;
import dev.triage.domain.tracker.IssueValue;
import dev.triage.domain.tracker.IssueWrite;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Jira's shapes for an issue's labels, priority and components: as they stand, as they changed, and as a request. */
final class JiraChanges {
    private JiraChanges() {}

    static Set<IssueValue> valuesIn(JsonNode fields) {
        Set<IssueValue> values = new HashSet<>();
        fields.path("labels").forEach(label -> values.add(IssueValue.label(text(label))));
        fields.path("components")
                .forEach(component -> values.add(new IssueValue(IssueField.COMPONENTS, text(component.path("name")))));
        if (fields.path("priority").isObject()) {
            values.add(new IssueValue(IssueField.PRIORITY, text(fields.at("/priority/name"))));
        }
        return values;
    }

    /** One entry of a history. It has the labels before and after, each as one text. */
    static List<IssueWrite> in(JsonNode entry) {
        List<IssueWrite> changes = new ArrayList<>();
        for (JsonNode item : entry.path("items")) {
            String from = text(item.path("fromString"));
            String to = text(item.path("toString"));
            switch (text(item.path("field")).toLowerCase(Locale.ROOT)) {
                case "priority" -> changes.add(IssueWrite.add(new IssueValue(IssueField.PRIORITY, to)));
                case "labels" -> compare(IssueField.LABELS, from.split(" ", -1), to.split(" ", -1), changes);
                case "component", "components" ->
                    compare(IssueField.COMPONENTS, new String[] {from}, new String[] {to}, changes);
                default -> {}
            }
        }
        return changes;
    }

    /** Under {@code update}, since a list under {@code fields} would replace what people have set. */
    static Map<String, Object> request(List<IssueWrite> writes) {
        IssueField field = writes.get(0).value().orElseThrow().field();
        if (field == IssueField.PRIORITY) {
            return Map.of(
                    "fields", Map.of("priority", Map.of("name", writes.get(0).detail())));
        }
        List<?> operations = writes.stream()
                .map(write -> Map.of(
                        write.action().removes() ? "remove" : "add",
                        field == IssueField.LABELS ? write.detail() : Map.of("name", write.detail())))
                .toList();
        return Map.of("update", Map.of(field.label(), operations));
    }

    private static void compare(IssueField field, String[] before, String[] after, List<IssueWrite> changes) {
        only(field, before, after).map(IssueWrite::remove).forEach(changes::add);
        only(field, after, before).map(IssueWrite::add).forEach(changes::add);
    }

    private static Stream<IssueValue> only(IssueField field, String[] names, String[] except) {
        return Stream.of(names)
                .filter(name -> !name.isEmpty() && !List.of(except).contains(name))
                .map(name -> new IssueValue(field, name));
    }
}
