package dev.triage.cli.run;

import static java.util.Objects.requireNonNull;

import dev.triage.app.job.RunRequest;
import dev.triage.app.job.TriageJob;
import dev.triage.cli.CommonOptions;
import dev.triage.cli.ExitCode;
import dev.triage.cli.Shell;
import dev.triage.cli.Wiring;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.Phrases;
import dev.triage.cli.render.RowWriter;
import dev.triage.db.Database;
import dev.triage.db.LockedDatabase;
import dev.triage.domain.Task;
import dev.triage.domain.cost.CallSize;
import dev.triage.domain.cost.Price;
import dev.triage.ports.LedgerFailure;
import dev.triage.ports.out.Ledger;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;

/** Counts and prices what a run would send, by going through its reading and choosing and then undoing both. */
final class DryRun {
    private final Shell shell;
    private final CommonOptions common;
    private final CallOptions calls;
    private final @Nullable Price price;
    private long reports;
    private long inputTokens;
    private BigDecimal typical = BigDecimal.ZERO;
    private BigDecimal atMost = BigDecimal.ZERO;

    DryRun(Shell shell, CommonOptions common, CallOptions calls) {
        this.shell = shell;
        this.common = common;
        this.calls = calls;
        Price direct = calls.price();
        this.price = direct != null && calls.inBatches() ? direct.inBatch() : direct;
    }

    /** The order depends on the task that the ledger has. */
    int run(Database database, Function<Task, RunRequest> order) {
        if (database.exists()) {
            return on(database, order);
        }
        try {
            Path scratch = Files.createTempDirectory("triage-dry-run-");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> FileSystemUtils.deleteRecursively(scratch.toFile())));
            return on(Wiring.database(shell, scratch.toString()), order);
        } catch (IOException e) {
            throw new LedgerFailure("A dry run needs a temporary folder: " + e.getMessage(), e);
        }
    }

    private int on(Database database, Function<Task, RunRequest> orderFor) {
        long problems;
        try (LockedDatabase locked = database.lock("run --dry-run");
                RunMessages messages = new RunMessages(shell)) {
            Ledger ledger = Wiring.ledger(locked);
            RunRequest order = orderFor.apply(ledger.tasks().current().orElse(Task.BUILT_IN));
            Task task = requireNonNull(order.task());
            problems = TriageJob.rehearse(ledger, order, messages, report -> add(CallSize.of(task, report.request())));
            messages.noteOpen(ledger.messageBatches().open(), common);
        }
        print();
        return problems == 0 ? ExitCode.DONE : ExitCode.INCOMPLETE;
    }

    private void add(CallSize call) {
        reports++;
        inputTokens += call.typical().inputTokens();
        if (price != null) {
            typical = typical.add(price.of(call.typical()));
            atMost = atMost.add(price.of(call.atMost()));
        }
    }

    private void print() {
        String model = calls.backend.model;
        if (common.format() == OutputFormat.TABLE) {
            shell.out()
                    .println("Would send " + Phrases.count(reports, "report") + " to " + model + ", about "
                            + Phrases.count(inputTokens, "input token") + ".");
            shell.out()
                    .println(
                            price == null
                                    ? "The cost is unknown: the model has no price."
                                    : "That costs about " + Phrases.dollars(typical) + ", and at most "
                                            + Phrases.dollars(atMost) + " before any retry.");
        } else {
            List<String> columns = List.of("reports", "model", "input_tokens", "cost_usd", "max_cost_usd");
            try (RowWriter rows = common.format().writer(shell.out(), columns)) {
                rows.row(Arrays.asList(
                        reports, model, inputTokens, price == null ? null : typical, price == null ? null : atMost));
            }
        }
        BigDecimal limit = calls.money.limit();
        if (limit != null && typical.compareTo(limit) > 0) {
            shell.say("That is over the budget of " + Phrases.dollars(limit)
                    + ": the run would halt there, and the next go on.");
        } else if (limit != null && calls.inBatches() && atMost.compareTo(limit) > 0) {
            shell.say("A batch counts at the most that it can cost, so the budget of " + Phrases.dollars(limit)
                    + " would hold some reports back until a batch is collected.");
        }
        shell.say("This was a dry run. Nothing was sent or stored.");
    }
}
