package dev.triage.app.cli.run;

import dev.triage.app.cli.CommonOptions;
import dev.triage.app.cli.Cures;
import dev.triage.app.cli.Exit;
import dev.triage.app.cli.Shell;
import dev.triage.app.render.RowWriter;
import dev.triage.app.render.Words;
import dev.triage.db.Database;
import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.Resolved;
import dev.triage.domain.Task;
import dev.triage.domain.classify.Classifier;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.health.Halt;
import dev.triage.domain.next.Probe;
import dev.triage.ports.Backend;
import dev.triage.ports.BatchCallFailed;
import dev.triage.ports.Batches;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Try the schema, the ledger, the key and the backend, with one small call.")
public final class CheckCommand implements Callable<Integer> {
    private final Shell shell;

    @Mixin
    TaskOptions task = new TaskOptions();

    @Mixin
    BackendOptions backend = new BackendOptions();

    @Mixin
    MoneyOptions money = new MoneyOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    public CheckCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        UnaryOperator<Task> ownTask = task.read(shell);
        Budget prices = new Budget(money.priceOf(backend.model), null);
        Database database = common.database(shell);
        Task checked;
        try (OpenLedger open = new OpenLedger(shell, database, "check")) {
            checked = ownTask.apply(open.task());
        }
        Classifier classifier = new Classifier(SdkWiring.validator(checked)::validate);
        Reply reply;
        try (Backend model = SdkWiring.backend(shell, backend, checked)) {
            reply = model.call(Request.PROBE);
        }
        if (backend.kind == BackendOptions.Kind.BATCHES) {
            reply = refusalOfBatches(checked).orElse(reply);
        }
        Resolved probe = Probe.read(classifier.classify(Request.PROBE, reply));
        String called = backend.model + " on " + backend.kind.label();
        try (RowWriter rows = common.format().writer(shell.out(), List.of("check", "ok", "detail"))) {
            rows.row(List.of(
                    "schema",
                    true,
                    checked.schema().equals(Task.BUILT_IN.schema()) ? "the built-in ticket" : "valid draft-07"));
            rows.row(List.of(
                    "ledger", true, (database.exists() ? "opens at " : "a run will create it at ") + database.name()));
            rows.row(
                    probe instanceof Resolved.Failure failure
                            ? List.of(
                                    "call",
                                    false,
                                    called + ": " + failure.kind().label())
                            : List.of(
                                    "call",
                                    true,
                                    called + " gave a valid ticket; cost "
                                            + Words.dollars(prices.costOf(reply.usage()))));
        }
        return probe instanceof Resolved.Failure failure ? explain(failure) : Exit.DONE;
    }

    /** A gateway may serve direct calls and no batches. Listing them is free, and creates none. */
    private Optional<Reply> refusalOfBatches(Task checked) {
        try (Batches batches = SdkWiring.batches(shell, backend, checked)) {
            var unused = batches.newestFirst().findFirst();
            return Optional.empty();
        } catch (BatchCallFailed failed) {
            return Optional.of(failed.reply());
        }
    }

    private int explain(Resolved.Failure failure) {
        shell.say(failure.reason());
        if (failure.served()) {
            return Exit.INCOMPLETE;
        }
        shell.say(Cures.cure(Halt.by(failure).map(Halt::cause).orElse(Halt.Cause.OUTAGE)));
        return Exit.HALTED;
    }
}
