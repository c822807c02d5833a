package dev.triage.app.cli;

import dev.triage.app.cli.look.SqlCommand;
import dev.triage.app.cli.run.ImportCommand;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;

/** Every command, in the order that the help lists them. */
final class Commands {
    private Commands() {}

    static Map<String, Supplier<Callable<Integer>>> of(Shell shell) {
        Map<String, Supplier<Callable<Integer>>> commands = new LinkedHashMap<>();
        // To triage
        commands.put("import", () -> new ImportCommand(shell));

        // To look
        commands.put("sql", () -> new SqlCommand(shell));

        // To keep
        return commands;
    }
}
