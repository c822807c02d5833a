package dev.triage.ports.in;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which field of the tickets to compare with which of people's labels.
 *
 * @param label its name, or null for the usual ones
 * @param labelFile a table of keys and labels, or null for the labels that came with the reports
 * @param mapping from a label to a value of the field; an empty value leaves the label out, and {@code *} is any other label
 */
public record EvaluationRequest(
        String field, @Nullable String label, @Nullable Path labelFile, Map<String, String> mapping) {

    /** The names under which the label is looked for, best first. */
    public List<String> labelNames() {
        if (label != null) {
            return List.of(label);
        }
        return field.equals("severity") ? List.of(field, "label", "priority") : List.of(field, "label");
    }

    /** Whether the labels were asked for by their name or their file, so that finding none is a mistake. */
    public boolean namesLabels() {
        return label != null || labelFile != null;
    }
}
