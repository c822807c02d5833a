package dev.triage.cli.run;

import dev.triage.cli.Shell;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Task;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the model is asked to do. The ledger remembers it, so later runs need no flags. */
final class TaskOptions {
    @Option(
            names = "--schema",
            paramLabel = "FILE",
            order = 20,
            description = "A draft-07 JSON Schema for the ticket (default: the ledger's, or the built-in one).")
    @Nullable
    String schema;

    @Option(
            names = "--instructions",
            paramLabel = "FILE",
            order = 21,
            description = "Instructions for the model (default: likewise).")
    @Nullable
    String instructions;

    /** Reads and checks the files at once. The result lays them over a task. */
    UnaryOperator<Task> read(Shell shell) {
        String ownSchema = schema == null ? null : readSchema(shell, shell.path(schema));
        String ownInstructions = instructions == null ? null : readInstructions(shell, shell.path(instructions));
        return task -> new Task(
                Objects.requireNonNullElse(ownSchema, task.schema()),
                Objects.requireNonNullElse(ownInstructions, task.instructions()));
    }

    private static String readSchema(Shell shell, Path file) {
        String text = shell.readText(file);
        try {
            return SdkWiring.checkedSchema(text);
        } catch (InvalidInput e) {
            throw new InvalidInput(file + ": " + e.getMessage(), e);
        }
    }

    private static String readInstructions(Shell shell, Path file) {
        String text =
                shell.readText(file).lines().collect(Collectors.joining("\n")).strip();
        if (text.isEmpty()) {
            throw new InvalidInput(file + ": the instructions are empty.");
        }
        return text;
    }
}
