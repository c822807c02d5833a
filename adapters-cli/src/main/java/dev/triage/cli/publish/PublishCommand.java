package dev.triage.cli.publish;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ExitCode;
import dev.triage.cli.common.FilterOptions;
import dev.triage.cli.common.HaltAdvice;
import dev.triage.cli.common.RemedyText;
import dev.triage.cli.common.ReportKeyOptions;
import dev.triage.cli.render.RowWriter;
import dev.triage.domain.Remedy;
import dev.triage.domain.tracker.IssueWrite;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.in.PublishRequest;
import dev.triage.ports.in.PublishSummary;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.TrackerUseCases;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Write the tickets to their issues: only what differs, and nothing that a person has set.")
public final class PublishCommand implements Callable<Integer> {
    private final CliEnvironment cli;
    private final RunSettings.Builder settings = RunSettings.builder();

    @Mixin
    ReportKeyOptions names = new ReportKeyOptions();

    @Mixin
    FilterOptions filters = new FilterOptions();

    @Mixin
    PublishOptions publishing = new PublishOptions();

    @Option(names = "--dry-run", order = 1, description = "List every write that would be made. Changes nothing.")
    boolean dryRun;

    @Option(names = "--tries", paramLabel = "N", order = 40, description = "Tries for one issue (default: 3).")
    void tries(int tries) {
        settings.tries(tries);
    }

    @Option(
            names = "--patience",
            paramLabel = "TIME",
            order = 41,
            description = "The longest wait for a rate limit (default: 10m).")
    void patience(Duration patience) {
        settings.patience(patience);
    }

    @Mixin
    CommonOptions common = new CommonOptions();

    public PublishCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        ReportFilter named = names.choice().orElse(ReportFilter.ALL);
        PublishRequest request = publishing.request(
                List.of(),
                filters.filter().toBuilder().keys(named.keys()).ids(named.ids()).build());
        List<List<String>> writes = new ArrayList<>();
        RunListener listener = new RunListener() {
            @Override
            public void published(String key, IssueWrite write) {
                writes.add(List.of(key, write.action().label(), write.detail()));
            }

            @Override
            public void note(String message, @Nullable Remedy remedy) {
                cli.say(RemedyText.append(message, remedy));
            }
        };
        TrackerUseCases trackers = common.useCases(cli).trackers();
        PublishSummary summary = dryRun
                ? trackers.preview(request, settings.build(), listener)
                : trackers.publish(request, settings.build(), listener);
        if (common.hasFormat() || (dryRun && !writes.isEmpty())) {
            try (RowWriter rows = common.format().writer(cli.out(), List.of("key", "action", "detail"))) {
                writes.forEach(rows::row);
            }
        }
        PublishText.of(summary, dryRun).forEach(cli::say);
        if (summary.halt() != null) {
            cli.say(HaltAdvice.of(summary.halt()));
            return ExitCode.HALTED;
        }
        if (summary.changed() + summary.failed() == 0) {
            cli.say("Nothing to publish.");
        }
        return summary.failed() == 0 ? ExitCode.DONE : ExitCode.INCOMPLETE;
    }
}
