package dev.triage.domain.intake.rules;

import dev.triage.domain.tracker.IssueField;
import dev.triage.domain.tracker.IssueValue;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What people decided about a report. It is kept to score the model against, and so never shown to it. */
public final class HumanLabels {
    private static final List<FieldRole> DECISIONS =
            List.of(FieldRole.PRIORITY, FieldRole.SEVERITY, FieldRole.COMPONENT, FieldRole.LABELS);

    /** GitHub and GitLab have no such fields, so teams write {@code priority: high} or {@code Severity::2}. */
    private static final Pattern SCOPED = Pattern.compile("(?i)(priority|severity|component) ?[:/-]++ ?(.+)");

    private HumanLabels() {}

    static Map<String, String> of(FieldsByRole fields) {
        Map<String, String> labels = new TreeMap<>();
        for (FieldRole role : DECISIONS) {
            String value = String.join(", ", fields.texts(role));
            if (!value.isEmpty() && !value.equals("UNKNOWN")) {
                labels.put(role.name().toLowerCase(Locale.ROOT), value);
            }
        }
        return withScoped(labels);
    }

    /** The labels less the values that we published, and less what was read from those. */
    public static Map<String, String> without(Map<String, String> labels, Collection<IssueValue> published) {
        Map<String, String> theirs = new TreeMap<>(labels);
        theirs.entrySet()
                .removeAll(
                        withScoped(new TreeMap<>(Map.of("labels", labels.getOrDefault("labels", ""))))
                                .entrySet()
                                .stream()
                                .filter(it -> !it.getKey().equals("labels"))
                                .toList());
        for (IssueValue value : published) {
            theirs.computeIfPresent(
                    value.field() == IssueField.COMPONENTS
                            ? "component"
                            : value.field().label(),
                    (name, list) -> list.replaceAll("(^|[,;])\\s*" + Pattern.quote(value.name()) + "\\s*(?=[,;]|$)", "")
                            .replaceFirst("^[,;]\\s*", ""));
        }
        theirs.values().removeIf(String::isEmpty);
        return withScoped(theirs);
    }

    private static Map<String, String> withScoped(Map<String, String> labels) {
        for (String label : labels.getOrDefault("labels", "").split(",", -1)) {
            Matcher scoped = SCOPED.matcher(label.strip());
            if (scoped.matches()) {
                labels.putIfAbsent(scoped.group(1).toLowerCase(Locale.ROOT), scoped.group(2));
            }
        }
        return labels;
    }
}
