package dev.triage.cli;

import static dev.triage.cli.SettingsFile.fault;
import static dev.triage.cli.SettingsFile.text;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.Spelling;
import dev.triage.domain.publish.PublishSettings;
import dev.triage.domain.publish.ValueMapping;
import dev.triage.domain.tracker.IssueField;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;

/** Reads the {@code publish} section of {@code triage.yml}. */
record PublishSection(Path path) {
    static final String NAME = "publish";

    PublishSettings read(Node section) {
        Map<String, Node> parts = entries(section, List.of("labels", "fields", "comment"));
        List<ValueMapping> mappings = new ArrayList<>();
        entries(parts.get("labels"), List.of())
                .forEach((field, names) -> mappings.add(mapping(field, IssueField.LABELS, names, names)));
        entries(parts.get("fields"), List.of()).forEach((field, node) -> mappings.add(toField(field, node)));
        Node comment = parts.get("comment");
        if (comment instanceof MappingNode) {
            throw fault(path, comment, "put the comment in quotes, as in `comment: \"{{summary}}\"`");
        }
        String template = comment == null ? "" : text(path, comment);
        return at(section, () -> new PublishSettings(mappings, template.isBlank() ? null : template));
    }

    private ValueMapping toField(String field, Node node) {
        Map<String, Node> parts = entries(node, List.of("to", "values"));
        Node to = parts.get("to");
        List<String> targets =
                Stream.of(IssueField.values()).map(IssueField::label).toList();
        if (to == null || !targets.contains(text(path, to))) {
            throw fault(path, node, "'" + field + "' needs `to:` with one of " + String.join(", ", targets));
        }
        return mapping(field, LowerCaseEnum.parse(IssueField.class, text(path, to)), parts.get("values"), node);
    }

    private ValueMapping mapping(String field, IssueField target, @Nullable Node names, Node place) {
        Map<String, String> byValue = new LinkedHashMap<>();
        if (names == null || names instanceof ScalarNode) {
            byValue.put("*", names == null ? "*" : text(path, names));
        } else {
            entries(names, List.of()).forEach((value, name) -> byValue.put(value, text(path, name)));
        }
        return at(place, () -> new ValueMapping(field, target, byValue));
    }

    /** With no known names, any will do. A heading with nothing under it has no entries. */
    private Map<String, Node> entries(@Nullable Node node, List<String> known) {
        Map<String, Node> entries = new LinkedHashMap<>();
        if (node == null
                || (node instanceof ScalarNode scalar && scalar.getValue().isEmpty())) {
            return entries;
        }
        if (!(node instanceof MappingNode map)) {
            throw fault(
                    path,
                    node,
                    "expected lines of the form `name: value`"
                            + (known.isEmpty() ? "" : ", for " + String.join(", ", known)));
        }
        for (NodeTuple entry : map.getValue()) {
            String name = text(path, entry.getKeyNode());
            if (!known.isEmpty() && !known.contains(name)) {
                String advice = Spelling.nearest(name, known)
                        .map("Did you mean '%s'?"::formatted)
                        .orElse("Here there can be " + String.join(", ", known) + ".");
                throw fault(path, entry.getKeyNode(), "unknown setting '" + name + "'. " + advice);
            }
            if (entries.put(name, entry.getValueNode()) != null) {
                throw fault(path, entry.getKeyNode(), "'" + name + "' is set twice");
            }
        }
        return entries;
    }

    private <T> T at(Node place, Supplier<T> value) {
        try {
            return value.get();
        } catch (InvalidInput e) {
            throw fault(path, place, String.valueOf(e.getMessage()));
        }
    }
}
