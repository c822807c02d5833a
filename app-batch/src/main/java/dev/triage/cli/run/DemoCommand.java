package dev.triage.cli.run;

import dev.triage.app.job.RunRequest;
import dev.triage.app.job.RunRequest.Selection;
import dev.triage.app.job.TriageJob;
import dev.triage.app.job.TriageStep;
import dev.triage.app.job.direct.DirectCallStep;
import dev.triage.app.job.direct.ThreadedCalls;
import dev.triage.cli.CommonOptions;
import dev.triage.cli.ExitCode;
import dev.triage.cli.Shell;
import dev.triage.cli.Wiring;
import dev.triage.db.Database;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Task;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.cost.Price;
import dev.triage.domain.health.ConcurrencyWindow;
import dev.triage.domain.retry.RetryPolicy;
import dev.triage.files.Intake;
import dev.triage.files.IntakeOptions;
import dev.triage.ports.out.DueScope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** It reads no settings, so that it can never find its way into a user's own ledger. */
@Command(description = "Run the whole job on example reports and scripted answers. Needs no key and no network.")
public final class DemoCommand implements Callable<Integer> {
    private static final String MODEL = "claude-haiku-5-5";

    /** One try a run, so that the second pass has something to do. */
    private static final RetryPolicy POLICY = new RetryPolicy(1, 9, 0, Duration.ofMinutes(1));

    private final Shell shell;
    private final DemoScript script = new DemoScript();

    @Option(
            names = "--db",
            paramLabel = "FOLDER",
            description = "Where its new ledger goes (default: a temporary folder).")
    @Nullable
    String db;

    public DemoCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        Path folder = db == null || Wiring.isUrl(db) ? Files.createTempDirectory("triage-demo-") : shell.path(db);
        Database database = Wiring.database(shell, db == null ? folder.toString() : db);
        if (database.exists()) {
            throw new InvalidInput("There is a ledger at " + database.name() + " already. The demo needs a new one.");
        }
        print("No model is called here. The answers are scripted Agent SDK streams, and their");
        print("costs are made up. The parser, the rules, the job and the ledger are the real ones.");
        try (OpenLedger open = new OpenLedger(shell, database, "demo")) {
            open.ledger(); // Makes the folder that the reports go into.
            Path reports = Files.writeString(folder.resolve("demo-reports.jsonl"), DemoScript.reports());
            try (Intake intake =
                    new Intake(List.of(reports.toString()), shell.in(), IntakeOptions.NONE, folder.resolve("ledger"))) {
                pass(
                        open,
                        database,
                        "First pass: triage run",
                        new RunRequest("run", intake, Task.BUILT_IN, new Selection.Within(DueScope.DUE)));
            }
            pass(
                    open,
                    database,
                    "Second pass: triage retry, which leaves the permanent failures alone",
                    new RunRequest("retry", null, Task.BUILT_IN, new Selection.Within(DueScope.RETRYABLE)));
        }
        print("\nLook further:");
        String where = " --db " + CommonOptions.quoted(database.name());
        Stream.of("status", "show DEMO-3", "export", "sql 'SELECT kind, COUNT(*) FROM audit_attempts GROUP BY kind'")
                .forEach(command -> print("  triage " + command + where));
        return ExitCode.DONE;
    }

    private void pass(OpenLedger open, Database database, String heading, RunRequest order) {
        ThreadedCalls calls =
                new ThreadedCalls(SdkWiring.scriptedAgent(script::streamFor), SdkWiring.validator(Task.BUILT_IN));
        Budget budget = new Budget(Price.of(MODEL, Map.of()).orElseThrow(), null);
        try (TriageStep triager =
                        new DirectCallStep("scripted", MODEL, calls, POLICY, budget, ConcurrencyWindow.of(1));
                RunMessages messages = new RunMessages(shell)) {
            TriageJob.Summary summary =
                    TriageJob.run(open.ledger(), open.job(), order, triager, shell.stop(), messages);
            print("\n" + heading + "\n");
            DemoStory.of(Wiring.audit(database), summary.runId()).forEach(this::print);
            print("\n" + RunOutput.counts(summary.totals()) + ".");
        }
    }

    private void print(String line) {
        shell.out().println(line);
    }
}
