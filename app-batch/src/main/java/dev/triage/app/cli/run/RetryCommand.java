package dev.triage.app.cli.run;

import dev.triage.app.cli.CommonOptions;
import dev.triage.app.cli.ReportNames;
import dev.triage.app.cli.Shell;
import dev.triage.app.job.Order.Selection;
import dev.triage.domain.FailureKind;
import dev.triage.domain.InvalidInput;
import dev.triage.ports.Choice;
import dev.triage.ports.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Run the retryable reports again, or reopen exactly those that you name.")
public final class RetryCommand implements Callable<Integer> {
    private final Shell shell;

    @Mixin
    ReportNames named = new ReportNames();

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            split = ",",
            order = 3,
            description = "Reopen the reports whose last failure is of this kind.")
    List<FailureKind> kinds = new ArrayList<>();

    @Option(names = "--stale", order = 4, description = "Reopen the reports whose ticket came from an earlier task.")
    boolean stale;

    @Mixin
    CallOptions calls = new CallOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    public RetryCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        List<Choice> choices = new ArrayList<>();
        named.choice().ifPresent(choices::add);
        if (!kinds.isEmpty()) {
            choices.add(new Choice.OfKind(Set.copyOf(kinds)));
        }
        if (stale) {
            choices.add(new Choice.Stale());
        }
        if (choices.size() > 1) {
            throw new InvalidInput("Give keys, --kind or --stale: one of the three.");
        }
        Selection selection =
                choices.isEmpty() ? new Selection.Within(Scope.RETRYABLE) : new Selection.Reopened(choices.get(0));
        return new Runner(shell, common, calls).run("retry", null, selection);
    }
}
