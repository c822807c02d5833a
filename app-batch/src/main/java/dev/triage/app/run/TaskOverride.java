package dev.triage.app.run;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.Task;
import dev.triage.ports.in.RunSettings;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The schema and the instructions that the settings give, checked, to lay over the ledger's task. */
public record TaskOverride(
        @Nullable String schema, @Nullable String instructions, boolean duplicates) {
    public static TaskOverride of(RunSettings settings, AdapterFactory adapters) {
        String schema = settings.schema();
        String instructions = settings.instructions();
        try {
            return new TaskOverride(
                    schema == null ? null : adapters.checkedSchema(schema),
                    instructions == null
                            ? null
                            : instructions
                                    .lines()
                                    .collect(Collectors.joining("\n"))
                                    .strip(),
                    settings.duplicates());
        } catch (InvalidInput e) {
            throw new InvalidInput(settings.schemaName() + ": " + e.getMessage(), e);
        }
    }

    public Task over(Task stored) {
        return new Task(
                Objects.requireNonNullElse(schema, stored.schema()),
                Objects.requireNonNullElse(instructions, stored.instructions()),
                duplicates);
    }
}
