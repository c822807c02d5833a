package dev.triage.cli.query;

import dev.triage.cli.CommonOptions;
import dev.triage.cli.ReportKeyOptions;
import dev.triage.cli.Shell;
import dev.triage.cli.Wiring;
import dev.triage.cli.render.Column;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.RowWriter;
import dev.triage.cli.render.TextPrinter;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Spelling;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.ReportHistory;
import dev.triage.ports.out.LedgerSnapshot;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Tell the whole story of a report: its texts, and every attempt with its errors, output and cost.")
public final class ShowCommand implements Callable<Integer> {
    private final Shell shell;

    @Mixin
    ReportKeyOptions names = new ReportKeyOptions();

    @Option(names = "--full", order = 3, description = "Do not shorten long texts.")
    boolean full;

    @Mixin
    CommonOptions common = new CommonOptions();

    public ShowCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        ReportFilter named = names.choice()
                .orElseThrow(() -> new InvalidInput("Name a report. `" + common.suggest("list") + "` shows the keys."));
        List<ReportHistory> stories = Wiring.audit(common.database(shell))
                .read(ledger -> Stream.concat(
                                named.keys().stream().flatMap(key -> idsOf(key, ledger).stream()), named.ids().stream())
                        .distinct()
                        .map(id -> ledger.story(id)
                                .orElseThrow(() -> new InvalidInput("No report has the id " + id + ".")))
                        .toList());
        if (common.format() == OutputFormat.TABLE) {
            new StoryText(new TextPrinter(shell.out()), full).print(stories);
        } else {
            List<Column<ReportHistory>> columns = Listings.ofStory();
            try (RowWriter rows = common.format().writer(shell.out(), Column.names(columns))) {
                stories.forEach(story -> rows.row(Column.values(columns, story)));
            }
        }
        return Stdout.finish(shell);
    }

    private List<Long> idsOf(String key, LedgerSnapshot ledger) {
        List<Long> ids = ledger.reportsWith(key);
        if (ids.isEmpty()) {
            List<String> near = Spelling.nearestKeys(key, ledger.keys());
            throw new InvalidInput("No report has the key '" + key + "'. "
                    + (near.isEmpty()
                            ? "`" + common.suggest("list") + "` shows the keys."
                            : "Did you mean " + String.join(" or ", near) + "?"));
        }
        return ids;
    }
}
