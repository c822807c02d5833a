package dev.triage.domain.lifecycle;

import dev.triage.domain.CompactJson;
import dev.triage.domain.Task;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Says in a line what differs between two tasks. Both are on record whole, for whoever needs more. */
public final class TaskChange {
    private static final int PARTS_SHOWN = 6;
    private static final int PART_LENGTH = 120;

    private TaskChange() {}

    public static String describe(Task before, Task after) {
        List<String> changes = new ArrayList<>();
        if (!before.schema().equals(after.schema())) {
            changes.add("schema" + differences(fields(before), fields(after)));
        }
        if (!before.instructions().equals(after.instructions())) {
            changes.add("instructions" + differences(lines(before), lines(after)));
        }
        return String.join(", ", changes);
    }

    private static String differences(Map<String, String> before, Map<String, String> after) {
        List<String> parts = new ArrayList<>();
        after.forEach((name, value) -> {
            if (!value.equals(before.get(name))) {
                parts.add((before.containsKey(name) ? "changed " : "+ ") + name);
            }
        });
        before.keySet().stream().filter(name -> !after.containsKey(name)).forEach(name -> parts.add("- " + name));
        return parts.isEmpty()
                ? ""
                : parts.stream()
                        .limit(PARTS_SHOWN)
                        .map(part -> part.replaceFirst("^(.{" + PART_LENGTH + "}).+", "$1…"))
                        .collect(Collectors.joining("; ", " (", parts.size() > PARTS_SHOWN ? "; …)" : ")"));
    }

    private static Map<String, String> fields(Task task) {
        return CompactJson.members(CompactJson.members(task.schema()).getOrDefault("properties", "{}"));
    }

    private static Map<String, String> lines(Task task) {
        Map<String, String> lines = new LinkedHashMap<>();
        task.instructions().lines().filter(line -> !line.isBlank()).forEach(line -> lines.put(line.strip(), ""));
        return lines;
    }
}
