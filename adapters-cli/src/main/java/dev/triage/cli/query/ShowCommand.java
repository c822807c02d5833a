package dev.triage.cli.query;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ReportKeyOptions;
import dev.triage.cli.render.DisplayWidth;
import dev.triage.cli.render.OutputColumn;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.RowWriter;
import dev.triage.cli.render.TextPrinter;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.PromptContext;
import dev.triage.domain.Remedy;
import dev.triage.domain.Ticket;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.ReportHistory;
import dev.triage.ports.audit.SimilarReport;
import dev.triage.ports.in.SimilarUseCases;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Tell the whole story of a report: its texts, and every attempt with its errors, output and cost.")
public final class ShowCommand implements Callable<Integer> {
    private final CliEnvironment cli;

    @Mixin
    ReportKeyOptions names = new ReportKeyOptions();

    @Option(names = "--full", order = 3, description = "Do not shorten long texts.")
    boolean full;

    @Mixin
    CommonOptions common = new CommonOptions();

    public ShowCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        ReportFilter named = names.choice().orElseThrow(() -> new InvalidInput("Name a report. " + whereKeysAre()));
        List<ReportHistory> histories = histories(named);
        if (common.format() == OutputFormat.TABLE) {
            TextPrinter out = new TextPrinter(cli.out());
            new ReportHistoryText(out, full).print(histories);
            histories.forEach(history -> printNearest(history.report(), out));
        } else {
            List<OutputColumn<ReportHistory>> columns = ScriptColumns.ofHistory();
            try (RowWriter rows = common.format().writer(cli.out(), OutputColumn.names(columns))) {
                histories.forEach(history -> rows.row(OutputColumn.values(columns, history)));
            }
        }
        return StandardOutput.finish(cli);
    }

    private void printNearest(ReportEntry report, TextPrinter out) {
        SimilarUseCases similar = common.useCases(cli).similar();
        List<SimilarReport> nearest = new ArrayList<>();
        if (similar.hasIndex()) {
            similar.earlierReports(
                    ReportFilter.named(List.of(), List.of(report.id())), PromptContext.CANDIDATES, nearest::add);
        }
        if (!nearest.isEmpty()) {
            out.gap();
            out.text(
                    0,
                    "Earlier reports like "
                            + DisplayWidth.oneLine(report.status().key()));
        }
        Ticket ticket = report.status().ticket();
        for (SimilarReport other : nearest) {
            boolean original =
                    ticket != null && other.similarKey().equals(ticket.fields().get(PromptContext.DUPLICATE_OF));
            String remark = original
                    ? (other.closed() ? " (its original, closed: a possible regression)" : " (its original)")
                    : other.closed() ? " (closed)" : "";
            out.fact(
                    2,
                    other.similarKey(),
                    String.format(
                            Locale.ROOT, "%.2f  %s%s", other.score(), DisplayWidth.oneLine(other.title()), remark));
        }
    }

    private List<ReportHistory> histories(ReportFilter named) {
        try {
            return common.useCases(cli).queries().histories(named);
        } catch (InvalidInput e) {
            // The usual wording of this remedy does not repeat the user's --db.
            throw e.remedy().orElse(null) == Remedy.LIST_KEYS
                    ? new InvalidInput(e.getMessage() + " " + whereKeysAre())
                    : e;
        }
    }

    private String whereKeysAre() {
        return "`" + common.suggest("list") + "` shows the keys.";
    }
}
