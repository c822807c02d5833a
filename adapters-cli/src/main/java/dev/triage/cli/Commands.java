package dev.triage.cli;

import dev.triage.cli.admin.CopyCommand;
import dev.triage.cli.admin.ForgetCommand;
import dev.triage.cli.common.Shell;
import dev.triage.cli.query.EvalCommand;
import dev.triage.cli.query.ExportCommand;
import dev.triage.cli.query.ListCommand;
import dev.triage.cli.query.ReportCommand;
import dev.triage.cli.query.RunsCommand;
import dev.triage.cli.query.ShowCommand;
import dev.triage.cli.query.SqlCommand;
import dev.triage.cli.query.StatusCommand;
import dev.triage.cli.run.CancelCommand;
import dev.triage.cli.run.CheckCommand;
import dev.triage.cli.run.DemoCommand;
import dev.triage.cli.run.ImportCommand;
import dev.triage.cli.run.RetryCommand;
import dev.triage.cli.run.RunCommand;
import dev.triage.cli.run.WorkerCommand;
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
        commands.put("worker", () -> new WorkerCommand(shell));
        commands.put("check", () -> new CheckCommand(shell));
        commands.put("cancel", () -> new CancelCommand(shell));

        // To look
        commands.put("status", () -> new StatusCommand(shell));
        commands.put("list", () -> new ListCommand(shell));
        commands.put("show", () -> new ShowCommand(shell));
        commands.put("runs", () -> new RunsCommand(shell));
        commands.put("export", () -> new ExportCommand(shell));
        commands.put("sql", () -> new SqlCommand(shell));
        commands.put("report", () -> new ReportCommand(shell));
        commands.put("eval", () -> new EvalCommand(shell));

        // To keep
        commands.put("copy", () -> new CopyCommand(shell));
        commands.put("forget", () -> new ForgetCommand(shell));
        commands.put("completion", () -> new CompletionCommand(shell));
        return commands;
    }
}
