package dev.triage.cli.run;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ExitCode;
import dev.triage.cli.render.DisplayWidth;
import dev.triage.domain.Resolved;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.ports.audit.ReportHistory;
import dev.triage.ports.in.DemoUseCase;
import dev.triage.ports.in.UseCases;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** It reads no settings, so that it can never find its way into a user's own ledger. */
@Command(description = "Run the whole job on example reports and scripted answers. Needs no key and no network.")
public final class DemoCommand implements Callable<Integer> {
    private static final List<String> HEADINGS =
            List.of("First pass: triage run", "Second pass: triage retry, which leaves the permanent failures alone");
    private static final int TEXT_WIDTH = 64;

    private final CliEnvironment cli;

    @Option(
            names = "--db",
            paramLabel = "FOLDER",
            description = "Where its new ledger goes (default: a temporary folder).")
    @Nullable
    String db;

    public DemoCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() throws IOException {
        UseCases useCases = cli.useCases(
                "demo",
                db != null ? db : Files.createTempDirectory("triage-demo-").toString());
        List<DemoUseCase.DemoPass> passes;
        try (RunMessages messages = new RunMessages(cli)) {
            passes = useCases.demo().run(messages);
        }
        print("No model is called here. The answers are scripted Agent SDK streams, and their");
        print("costs are made up. The parser, the rules, the job and the ledger are the real ones.");
        for (int i = 0; i < passes.size(); i++) {
            print("\n" + HEADINGS.get(i) + "\n");
            passes.get(i).reports().forEach(this::print);
            print("\n" + RunOutput.counts(passes.get(i).totals()) + ".");
        }
        print("\nLook further:");
        String where = " --db " + CommonOptions.quoted(useCases.ledgerName());
        Stream.of("status", "show DEMO-3", "export", "sql 'SELECT kind, COUNT(*) FROM audit_attempts GROUP BY kind'")
                .forEach(command -> print("  triage " + command + where));
        return ExitCode.DONE;
    }

    private void print(ReportHistory history) {
        ReportStatus status = history.report().status();
        var attempt = history.attempts().get(history.attempts().size() - 1);
        print(status.key() + "  " + history.report().title());
        if (status.result() instanceof Resolved.Ok ok) {
            ok.value().fields().forEach(this::print);
        } else if (status.result() instanceof Resolved.Failure failure) {
            print(
                    failure.retryable() ? "retryable" : "permanent",
                    failure.kind().label() + ": " + failure.reason());
            print("subtype", Objects.requireNonNullElse(attempt.subtype(), "none"));
            attempt.errors().forEach(error -> print("errors", error));
        }
    }

    private void print(String label, String text) {
        print("  %-12s %s".formatted(label, String.join("\n" + " ".repeat(15), DisplayWidth.wrap(text, TEXT_WIDTH))));
    }

    private void print(String line) {
        cli.out().println(line);
    }
}
