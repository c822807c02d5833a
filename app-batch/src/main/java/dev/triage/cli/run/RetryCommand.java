package dev.triage.cli.run;

import dev.triage.app.job.RunRequest.Selection;
import dev.triage.cli.CommonOptions;
import dev.triage.cli.ReportKeyOptions;
import dev.triage.cli.Shell;
import dev.triage.domain.FailureKind;
import dev.triage.domain.InvalidInput;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.out.DueScope;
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
    ReportKeyOptions named = new ReportKeyOptions();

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
        List<ReportFilter> choices = new ArrayList<>();
        named.choice().ifPresent(choices::add);
        if (!kinds.isEmpty()) {
            choices.add(ReportFilter.ALL.withKinds(Set.copyOf(kinds)));
        }
        if (stale) {
            choices.add(ReportFilter.ALL.withStale(true));
        }
        if (choices.size() > 1) {
            throw new InvalidInput("Give keys, --kind or --stale: one of the three.");
        }
        Selection selection =
                choices.isEmpty() ? new Selection.Within(DueScope.RETRYABLE) : new Selection.Reopened(choices.get(0));
        return new Runner(shell, common, calls).run("retry", null, selection);
    }
}
