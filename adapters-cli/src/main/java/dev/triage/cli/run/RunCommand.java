package dev.triage.cli.run;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.OptionValues;
import dev.triage.cli.publish.PublishOptions;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.in.PublishRequest;
import dev.triage.ports.in.ReportInput;
import dev.triage.ports.in.RunRequest;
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
    private final CliEnvironment cli;

    @Parameters(
            paramLabel = "PATH",
            description = "Files and folders, or trackers' URLs. - alone triages one report from standard input.")
    List<String> paths = new ArrayList<>();

    @Option(
            names = "--sample",
            paramLabel = "N",
            order = 2,
            converter = OptionValues.OneOrMore.class,
            description = "Triage only N reports, the same ones each time.")
    @Nullable
    Integer sample;

    @Option(
            names = "--publish",
            order = 17,
            description = "Then write the tickets to their issues, as `triage publish` does.")
    boolean publish;

    @Mixin
    PublishOptions publishing = new PublishOptions();

    @Mixin
    InputOptions input = new InputOptions();

    @Mixin
    RunOptions options = new RunOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    public RunCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        List<String> places = paths.isEmpty() ? publishing.tracker.paths() : paths;
        ReportInput reports = places.isEmpty() ? null : input.of(places, cli);
        List<TrackerUrl> read = reports instanceof ReportInput.TrackerInput trackers ? trackers.urls() : List.of();
        PublishRequest then = publish ? publishing.request(read, ReportFilter.ALL) : publishing.requestForReviews(read);
        return options.execute(
                RunRequest.run(reports, ReportFilter.ALL.withSample(sample)).thenPublish(then), cli, common);
    }
}
