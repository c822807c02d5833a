package dev.triage.domain.publish;

import dev.triage.domain.tracker.IssueField;
import dev.triage.domain.tracker.ProjectValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The ticket's fields that a project's own values suggest, to start from.
 *
 * @param leftOut labels that record what people decided or did, which no report tells
 */
public record StarterFields(List<StarterField> fields, List<String> leftOut) {
    public static final String NEEDS_HUMAN = "needs_human";

    private static final Pattern PREFIXED = Pattern.compile("(([A-Za-z][\\w -]*?) ?(?:::|[:/]) ?)(.+)");
    private static final Pattern ASKS_FOR_A_PERSON = Pattern.compile("(?i)(.*\\W)?needs?\\W?(triage|human)");
    private static final Pattern DECISION = Pattern.compile(
            "(?i)duplicate|invalid|won'?t ?fix|stale|help wanted|good first issue"
                    + "|approved|lgtm|blocked|in progress|(status|state|workflow|triage|reviewed|resolution|lifecycle) ?[:/].*");
    private static final Set<String> ONE_EACH = Set.of("severity", "priority", "kind", "type");
    private static final Set<String> TAKEN = Set.of("summary", NEEDS_HUMAN, "labels", "duplicate_of");

    public enum Cardinality {
        ONE,
        AT_MOST_ONE,
        ANY
    }

    /** The choices are the field's values, each with the project's description of it. */
    public record StarterField(ValueMapping mapping, Cardinality cardinality, Map<String, String> choices) {}

    public static StarterFields ofJira(List<ProjectValue> priorities, List<ProjectValue> components) {
        List<StarterField> fields = new ArrayList<>();
        add(fields, ValueMapping.of("priority", IssueField.PRIORITY, "*"), Cardinality.ONE, priorities, 0);
        add(fields, ValueMapping.of("components", IssueField.COMPONENTS, "*"), Cardinality.ANY, components, 0);
        return new StarterFields(fields, List.of());
    }

    /** Labels that share a prefix, such as {@code area/}, become a field. The others become one list. */
    public static StarterFields ofLabels(List<ProjectValue> labels) {
        List<StarterField> fields = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        Map<String, List<ProjectValue>> byPrefix = new LinkedHashMap<>();
        for (ProjectValue label : labels) {
            if (fields.isEmpty() && ASKS_FOR_A_PERSON.matcher(label.name()).matches()) {
                ValueMapping flag = new ValueMapping(NEEDS_HUMAN, IssueField.LABELS, Map.of("true", label.name()));
                fields.add(new StarterField(flag, Cardinality.ONE, Map.of()));
            } else if (DECISION.matcher(label.name()).matches()) {
                leftOut.add(label.name());
            } else {
                Matcher prefixed = PREFIXED.matcher(label.name());
                byPrefix.computeIfAbsent(prefixed.matches() ? prefixed.group(1) : "", prefix -> new ArrayList<>())
                        .add(label);
            }
        }
        List<ProjectValue> others = new ArrayList<>();
        byPrefix.forEach((prefix, group) -> {
            String name =
                    prefix.toLowerCase(Locale.ROOT).replaceAll("\\W+$", "").replaceAll("\\W+", "_");
            if (name.isEmpty()
                    || group.size() < 2
                    || TAKEN.contains(name)
                    || fields.stream().anyMatch(field -> field.mapping().field().equals(name))) {
                others.addAll(group);
            } else {
                Cardinality cardinality = ONE_EACH.contains(name)
                        ? Cardinality.ONE
                        : group.get(0).scope() == null ? Cardinality.ANY : Cardinality.AT_MOST_ONE;
                add(
                        fields,
                        ValueMapping.of(name, IssueField.LABELS, prefix + "*"),
                        cardinality,
                        group,
                        prefix.length());
            }
        });
        add(fields, ValueMapping.of("labels", IssueField.LABELS, "*"), Cardinality.ANY, others, 0);
        return new StarterFields(fields, leftOut);
    }

    private static void add(
            List<StarterField> fields,
            ValueMapping mapping,
            Cardinality cardinality,
            List<ProjectValue> values,
            int prefix) {
        Map<String, String> choices = new LinkedHashMap<>();
        values.forEach(value -> choices.put(value.name().substring(prefix), value.description()));
        if (!choices.isEmpty()) {
            fields.add(new StarterField(mapping, cardinality, choices));
        }
    }
}
