package dev.triage.cli.run;

import dev.triage.app.job.RunRequest.Selection;
import dev.triage.cli.CommonOptions;
import dev.triage.cli.OptionValues;
import dev.triage.cli.Shell;
import dev.triage.files.Intake;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.out.DueScope;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Read reports, then triage those that are pending or retryable.")
public final class RunCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(paramLabel = "PATH", description = "Files and folders. - alone triages one report from standard input.")
    List<String> paths = new ArrayList<>();

    @Option(
            names = "--sample",
            paramLabel = "N",
            order = 2,
            converter = OptionValues.OneOrMore.class,
            description = "Triage only N reports, the same ones each time. For trials, with a --db of their own.")
    @Nullable
    Integer sample;

    @Mixin
    InputOptions input = new InputOptions();

    @Mixin
    CallOptions calls = new CallOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    public RunCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        try (Intake intake = paths.isEmpty() ? null : input.open(shell, paths, common.database(shell))) {
            return new Runner(shell, common, calls).run("run", intake, selection());
        }
    }

    private Selection selection() {
        if (paths.equals(List.of("-"))) {
            return new Selection.Stdin();
        }
        return sample == null
                ? new Selection.Within(DueScope.DUE)
                : new Selection.Chosen(ReportFilter.ALL.withSample(sample));
    }
}
