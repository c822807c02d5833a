package dev.triage.cli;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Spelling;
import dev.triage.domain.publish.PublishSettings;
import dev.triage.ports.in.UseCaseFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** {@code triage.yml}. Values stay as they were typed, for the options to read; its paths start at its own folder. */
record SettingsFile(Path path, Map<String, Node> settings) {

    static SettingsFile find(CliEnvironment cli, Optional<String> named) {
        Path path = named.map(cli::path)
                .or(() -> Stream.of("triage.yml", "triage.yaml")
                        .map(cli::path)
                        .filter(Files::exists)
                        .findFirst())
                .orElse(null);
        return path == null
                ? new SettingsFile(cli.directory(), Map.of())
                : new SettingsFile(path, read(path, cli.readText(path)));
    }

    /** A list gives its items, and a map gives {@code KEY=VALUE} for each entry. */
    List<String> values(String name, boolean several) {
        Node node = settings.get(name);
        if (node == null) {
            return List.of();
        }
        if (several && node instanceof SequenceNode list) {
            return list.getValue().stream().map(item -> text(path, item)).toList();
        }
        if (several && node instanceof MappingNode map) {
            return map.getValue().stream()
                    .map(entry -> text(path, entry.getKeyNode()) + "=" + text(path, entry.getValueNode()))
                    .toList();
        }
        String value = text(path, node);
        if (value.isBlank()) {
            return List.of();
        }
        return List.of(isPath(name, value) ? path.resolveSibling(value).toString() : value);
    }

    Optional<PublishSettings> publishSettings() {
        return Optional.ofNullable(settings.get(PublishSection.NAME)).map(new PublishSection(path)::read);
    }

    private static boolean isPath(String name, String value) {
        return switch (name) {
            case "schema", "instructions", "metrics" -> true;
            case "db" -> !UseCaseFactory.isUrl(value);
            case "claude" -> value.contains("/");
            default -> false;
        };
    }

    private static Map<String, Node> read(Path path, String text) {
        Node root = parse(path, text);
        Map<String, Node> settings = new HashMap<>();
        if (root == null) {
            return settings;
        }
        if (!(root instanceof MappingNode map)) {
            throw fault(path, root, "expected lines such as `budget: 5`");
        }
        for (NodeTuple entry : map.getValue()) {
            String typed = text(path, entry.getKeyNode());
            String name = typed.toLowerCase(Locale.ROOT).replace('_', '-');
            List<String> known = Stream.concat(SettingsDefaultProvider.NAMES.stream(), Stream.of(PublishSection.NAME))
                    .toList();
            if (!known.contains(name)) {
                String advice = Spelling.nearest(name, known)
                        .map("Did you mean '%s'?"::formatted)
                        .orElse("The settings are " + String.join(", ", known) + ".");
                throw fault(path, entry.getKeyNode(), "unknown setting '" + typed + "'. " + advice);
            }
            if (settings.put(name, entry.getValueNode()) != null) {
                throw fault(path, entry.getKeyNode(), "'" + name + "' is set twice");
            }
        }
        return settings;
    }

    /** The parser's own message would quote the line, which may hold a secret. */
    private static @Nullable Node parse(Path path, String text) {
        try {
            return new Compose(
                            LoadSettings.builder().setAllowNonScalarKeys(true).build())
                    .composeString(text)
                    .orElse(null);
        } catch (MarkedYamlEngineException e) {
            throw new InvalidInput(place(path, e.getProblemMark()) + ": " + e.getProblem(), e);
        } catch (YamlEngineException e) {
            throw new InvalidInput(path + ": " + e.getMessage(), e);
        }
    }

    static String text(Path path, Node node) {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw fault(path, node, "expected a single value");
    }

    static InvalidInput fault(Path path, Node at, String message) {
        return new InvalidInput(place(path, at.getStartMark()) + ": " + message);
    }

    private static String place(Path path, Optional<Mark> mark) {
        return path + mark.map(it -> ", line " + (it.getLine() + 1)).orElse("");
    }
}
