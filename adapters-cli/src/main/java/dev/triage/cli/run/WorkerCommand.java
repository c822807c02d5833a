package dev.triage.cli.run;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ExitCode;
import dev.triage.domain.Provider;
import dev.triage.ports.in.RunSettings;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Serve the partitions of `run --distributed` until stopped. Needs a ledger on PostgreSQL.")
public final class WorkerCommand implements Callable<Integer> {

    private final CliEnvironment cli;
    private final RunSettings.Builder settings = RunSettings.builder();

    @Mixin
    ConcurrencyOptions concurrency = new ConcurrencyOptions(settings);

    @Mixin
    AgentOptions agent = new AgentOptions(settings);

    @Mixin
    CommonOptions common = new CommonOptions();

    public WorkerCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Option(
            names = "--provider",
            paramLabel = "NAME",
            order = 30,
            description = "Who serves Claude to this worker: the same as to the run.")
    void provider(Provider provider) {
        settings.provider(provider);
    }

    @Override
    public Integer call() {
        try (RunMessages messages = new RunMessages(cli)) {
            return common.useCases(cli).runs().serve(settings.build(), messages) ? ExitCode.HALTED : ExitCode.DONE;
        }
    }
}
