package dev.triage.cli.query;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ExitCode;
import dev.triage.cli.common.FilterOptions;
import dev.triage.cli.page.ReportPage;
import dev.triage.cli.render.Phrases;
import dev.triage.domain.InvalidInput;
import java.time.Instant;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Write one HTML page with what needs a person, the last run, charts, and a table of the reports. It needs no network.")
public final class ReportCommand implements Callable<Integer> {
    private final CliEnvironment cli;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            required = true,
            order = 1,
            description = "Required. The page, as in report.html; - is standard output.")
    String out = "";

    @Option(names = "--title", paramLabel = "TEXT", order = 2, description = "Its heading (default: Bug triage).")
    String title = "Bug triage";

    @Option(names = "--note", paramLabel = "TEXT", order = 3, description = "A line below the heading.")
    String note = "";

    @Mixin
    FilterOptions filters = new FilterOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    public ReportCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        if (out.toLowerCase(Locale.ROOT).matches(".*\\.(pdf|png|docx?|xlsx?|csv|jsonl?|md|txt)")) {
            throw new InvalidInput("The page is HTML, which " + out + " does not promise. Name an .html file.");
        }
        OutputFile file = out.equals("-") ? null : new OutputFile(cli.path(out));
        ReportPage.PageHeading heading =
                new ReportPage.PageHeading(title, note, filters.filter().conditions(), Instant.now());
        ReportPage page = common.useCases(cli)
                .queries()
                .statistics(filters.filter(), (statistics, reports) -> new ReportPage(heading, statistics, reports));
        if (file == null) {
            page.write(cli.out());
            return StandardOutput.finish(cli);
        }
        file.write(page::write);
        cli.say("Wrote " + cli.path(out)
                + (page.leftOut() == 0
                        ? ""
                        : "\nIts charts count every report; its table leaves out " + Phrases.number(page.leftOut())
                                + " to stay small."));
        return ExitCode.DONE;
    }
}
