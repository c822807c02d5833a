package dev.triage.cli.run;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.domain.InvalidInput;
import dev.triage.ports.in.RunSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the model is asked to do. The ledger remembers it, so later runs need no flags. */
final class TaskOptions {
    private final RunSettings.Builder settings;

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

    TaskOptions(RunSettings.Builder settings) {
        this.settings = settings;
    }

    /** Puts the files' texts into the settings. */
    void readFiles(CliEnvironment cli) {
        if (schema != null) {
            settings.schema(cli.readText(cli.path(schema)))
                    .schemaName(cli.path(schema).toString());
        }
        if (instructions != null) {
            settings.instructions(readInstructions(cli, instructions));
        }
    }

    static String readInstructions(CliEnvironment cli, String file) {
        String text = cli.readText(cli.path(file));
        if (text.isBlank()) {
            throw new InvalidInput(cli.path(file) + ": the instructions are empty.");
        }
        return text;
    }
}
