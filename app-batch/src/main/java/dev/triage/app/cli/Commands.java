package dev.triage.app.cli;

import dev.triage.app.cli.keep.CopyCommand;
import dev.triage.app.cli.keep.ForgetCommand;
import dev.triage.app.cli.look.SqlCommand;
import dev.triage.app.cli.run.CheckCommand;
import dev.triage.app.cli.run.DemoCommand;
import dev.triage.app.cli.run.ImportCommand;
import dev.triage.app.cli.run.RetryCommand;
import dev.triage.app.cli.run.RunCommand;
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
        commands.put("demo", () -> new DemoCommand(shell));
        commands.put("run", () -> new RunCommand(shell));
        commands.put("retry", () -> new RetryCommand(shell));
        commands.put("import", () -> new ImportCommand(shell));
        commands.put("check", () -> new CheckCommand(shell));

        // To look
        commands.put("sql", () -> new SqlCommand(shell));

        // To keep
        commands.put("copy", () -> new CopyCommand(shell));
        commands.put("forget", () -> new ForgetCommand(shell));
        return commands;
    }
}
