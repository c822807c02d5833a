package dev.triage.cli.run;

import dev.triage.cli.CommonOptions;
import dev.triage.cli.ExitCode;
import dev.triage.cli.HaltAdvice;
import dev.triage.cli.Shell;
import dev.triage.cli.render.Phrases;
import dev.triage.cli.render.RowWriter;
import dev.triage.db.Database;
import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.Resolved;
import dev.triage.domain.Task;
import dev.triage.domain.classify.Classifier;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.retry.ProbeVerdict;
import dev.triage.ports.Backend;
import dev.triage.ports.out.MessageBatchApi;
import dev.triage.ports.out.MessageBatchCallFailed;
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
        Resolved probe = ProbeVerdict.read(classifier.classify(Request.PROBE, reply));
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
                                            + Phrases.dollars(prices.costOf(reply.usage()))));
        }
        return probe instanceof Resolved.Failure failure ? explain(failure) : ExitCode.DONE;
    }

    /** A gateway may serve direct calls and no batches. Listing them is free, and creates none. */
    private Optional<Reply> refusalOfBatches(Task checked) {
        try (MessageBatchApi batches = SdkWiring.batches(shell, backend, checked)) {
            var unused = batches.newestFirst().findFirst();
            return Optional.empty();
        } catch (MessageBatchCallFailed failed) {
            return Optional.of(failed.reply());
        }
    }

    private int explain(Resolved.Failure failure) {
        shell.say(failure.reason());
        if (failure.served()) {
            return ExitCode.INCOMPLETE;
        }
        shell.say(HaltAdvice.cure(RunHalt.by(failure).map(RunHalt::cause).orElse(RunHalt.Cause.OUTAGE)));
        return ExitCode.HALTED;
    }
}
