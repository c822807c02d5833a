package dev.triage.cli.run;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.render.OutputFormat;
import dev.triage.domain.InvalidInput;
import dev.triage.ports.in.RunRequest;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.RunUseCases;
import dev.triage.ports.in.UseCases;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that {@code run} and {@code retry} share. */
final class RunOptions {
    private final RunSettings.Builder settings = RunSettings.builder();

    @Mixin
    TaskOptions task = new TaskOptions(settings);

    @Mixin
    ModelOptions model = new ModelOptions(settings);

    @Mixin
    SimilarOptions similar = new SimilarOptions(settings);

    @Mixin
    MoneyOptions money = new MoneyOptions(settings);

    @Mixin
    RetryOptions retries = new RetryOptions(settings);

    @Mixin
    MonitoringOptions monitoring = new MonitoringOptions();

    @Option(
            names = "--dry-run",
            order = 1,
            description = "Say what would be sent and about what it costs. Sends and stores nothing.")
    boolean dryRun;

    @Option(
            names = "--no-wait",
            order = 35,
            description = "On batches: collect what has ended, submit what is due, and exit.")
    void noWait(boolean noWait) {
        settings.noWait(noWait);
    }

    @Option(
            names = "--distributed",
            order = 55,
            description = "Leave the calls to `triage worker` processes. Needs a ledger on PostgreSQL.")
    void distributed(boolean distributed) {
        settings.distributed(distributed);
    }

    /** Calls the use case that the options ask for, prints its result, and returns the exit code. */
    int execute(RunRequest request, CliEnvironment cli, CommonOptions common) {
        UseCases useCases = common.useCases(cli);
        if (dryRun) {
            RunSettings built = settings(cli);
            try (DryRunOutput output = new DryRunOutput(cli, common)) {
                return output.finish(useCases.runs().estimate(request, built, output), built);
            }
        }
        return monitoring.watch(
                () -> settings(cli), built -> run(request, built, useCases.runs(), cli, common), useCases, cli);
    }

    private RunSettings settings(CliEnvironment cli) {
        task.readFiles(cli);
        return settings.build();
    }

    private static int run(
            RunRequest request, RunSettings built, RunUseCases runs, CliEnvironment cli, CommonOptions common) {
        if (built.distributed() && (common.format() != OutputFormat.TABLE || request.isSingleReport())) {
            throw new InvalidInput(
                    "--distributed prints no results, since they go from the workers to the ledger. Run it"
                            + " on files with --format table, and then `triage export --new` or `triage list`.");
        }
        try (RunOutput output = new RunOutput(cli, common, request.isSingleReport())) {
            return output.finish(runs.run(request, built, output), built.noWait());
        }
    }
}
