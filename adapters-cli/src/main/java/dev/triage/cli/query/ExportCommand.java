package dev.triage.cli.query;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ExitCode;
import dev.triage.cli.common.FilterOptions;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.Phrases;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.Feed;
import dev.triage.ports.audit.LedgerOverview;
import dev.triage.ports.in.ExportResult;
import dev.triage.ports.in.QueryUseCases;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Write the tickets, a row each, for a tracker or a spreadsheet: as CSV, unless --format or the name given to --out says otherwise.")
public final class ExportCommand implements Callable<Integer> {
    private final CliEnvironment cli;

    @Option(
            names = "--new",
            order = 1,
            description = "Only tickets that no earlier --new gave. A column says if a row is new or replaces one.")
    boolean onlyNew;

    @Option(
            names = "--feed",
            paramLabel = "NAME",
            order = 2,
            description = "With --new: keep separate marks under this name, for one more consumer.")
    @Nullable
    String feed;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            order = 3,
            description =
                    "A .csv, .json or .jsonl file (default: standard output). It is replaced, but --new refuses one with rows.")
    @Nullable
    String out;

    @Option(
            names = "--with",
            paramLabel = "COLUMN",
            split = ",",
            order = 4,
            converter = ReportColumn.ColumnConverter.class,
            description = "Add the report's own columns: title, status, labels.")
    Set<ReportColumn> with = new LinkedHashSet<>();

    @Mixin
    FilterOptions filters = new FilterOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    public ExportCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        if (feed != null && (!onlyNew || feed.isEmpty())) {
            throw new InvalidInput("--feed takes a name, and goes with --new.");
        }
        OutputFormat format = format();
        OutputFile file = out == null || out.equals("-") ? null : new OutputFile(cli.path(out));
        QueryUseCases queries = common.useCases(cli).queries();
        try (TicketExportTarget target = new TicketExportTarget(format, onlyNew, List.copyOf(with), file, cli.out())) {
            ExportResult result = onlyNew
                    ? queries.exportNew(feed == null ? Feed.UNNAMED : new Feed(feed), filters.filter(), target)
                    : queries.export(filters.filter(), target);
            if (!result.delivered()) {
                return cutShort();
            }
            cli.say("Exported " + Phrases.count(result.tickets(), "ticket") + (file == null ? "" : " to " + out) + ".");
            sayWhichHaveNoTicket(result.overview());
            return ExitCode.DONE;
        }
    }

    /** What was typed comes before a setting: first --format, then the file's name. */
    private OutputFormat format() {
        String name = Objects.toString(out, "").toLowerCase(Locale.ROOT);
        if (name.matches(".*\\.(xlsx?|ods|tsv|gz|zip)")) {
            throw new InvalidInput(
                    "Cannot write " + out + " in the form that its name promises. Name a .csv, .json or .jsonl file.");
        }
        OutputFormat chosen =
                common.hasFormat() && (out == null || common.format() != OutputFormat.TABLE) ? common.format() : null;
        if (chosen != null && common.hasTypedFormat()) {
            return chosen;
        }
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "csv" -> OutputFormat.CSV;
            case "json" -> OutputFormat.JSON;
            case "jsonl", "ndjson" -> OutputFormat.JSONL;
            default -> Objects.requireNonNullElse(chosen, OutputFormat.CSV);
        };
    }

    private int cutShort() {
        int exit = StandardOutput.finish(cli);
        if (!onlyNew) {
            return exit;
        }
        cli.say("The output was cut short, so the next --new gives these tickets again.");
        return ExitCode.HALTED;
    }

    private void sayWhichHaveNoTicket(LedgerOverview overview) {
        List<ReportState> others = Stream.of(ReportState.values())
                .filter(state -> state != ReportState.RESOLVED && overview.count(state) > 0)
                .toList();
        if (!others.isEmpty()) {
            cli.say("No ticket for "
                    + Phrases.count(overview.reports() - overview.count(ReportState.RESOLVED), "report") + ": "
                    + others.stream()
                            .map(state -> Phrases.number(overview.count(state)) + " " + state.label())
                            .collect(Collectors.joining(", "))
                    + ". To see which:\n  "
                    + common.suggest("list --state "
                            + others.stream().map(ReportState::label).collect(Collectors.joining(","))));
        }
    }
}
