package dev.triage.cli;

import dev.triage.cli.admin.CopyCommand;
import dev.triage.cli.admin.ForgetCommand;
import dev.triage.cli.admin.PruneCommand;
import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.publish.InitCommand;
import dev.triage.cli.publish.PublishCommand;
import dev.triage.cli.query.EvalCommand;
import dev.triage.cli.query.ExportCommand;
import dev.triage.cli.query.ListCommand;
import dev.triage.cli.query.ReportCommand;
import dev.triage.cli.query.RunsCommand;
import dev.triage.cli.query.ShowCommand;
import dev.triage.cli.query.SimilarCommand;
import dev.triage.cli.query.SqlCommand;
import dev.triage.cli.query.StatusCommand;
import dev.triage.cli.review.ReviewCommand;
import dev.triage.cli.run.CancelCommand;
import dev.triage.cli.run.CheckCommand;
import dev.triage.cli.run.DemoCommand;
import dev.triage.cli.run.ImportCommand;
import dev.triage.cli.run.RetryCommand;
import dev.triage.cli.run.RunCommand;
import dev.triage.cli.run.TrialCommand;
import dev.triage.cli.run.WorkerCommand;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;

/** Every command, in the order that the help lists them. */
final class Commands {
    private Commands() {}

    static Map<String, Supplier<Callable<Integer>>> of(CliEnvironment cli) {
        Map<String, Supplier<Callable<Integer>>> commands = new LinkedHashMap<>();
        // To triage
        commands.put("demo", () -> new DemoCommand(cli));
        commands.put("init", () -> new InitCommand(cli));
        commands.put("run", () -> new RunCommand(cli));
        commands.put("retry", () -> new RetryCommand(cli));
        commands.put("publish", () -> new PublishCommand(cli));
        commands.put("import", () -> new ImportCommand(cli));
        commands.put("worker", () -> new WorkerCommand(cli));
        commands.put("check", () -> new CheckCommand(cli));
        commands.put("cancel", () -> new CancelCommand(cli));

        // To look
        commands.put("status", () -> new StatusCommand(cli));
        commands.put("list", () -> new ListCommand(cli));
        commands.put("show", () -> new ShowCommand(cli));
        commands.put("review", () -> new ReviewCommand(cli));
        commands.put("similar", () -> new SimilarCommand(cli));
        commands.put("runs", () -> new RunsCommand(cli));
        commands.put("export", () -> new ExportCommand(cli));
        commands.put("sql", () -> new SqlCommand(cli));
        commands.put("report", () -> new ReportCommand(cli));
        commands.put("eval", () -> new EvalCommand(cli));
        commands.put("trial", () -> new TrialCommand(cli));

        // To keep
        commands.put("copy", () -> new CopyCommand(cli));
        commands.put("forget", () -> new ForgetCommand(cli));
        commands.put("prune", () -> new PruneCommand(cli));
        commands.put("completion", () -> new CompletionCommand(cli));
        return commands;
    }
}
