package dev.triage.cli.query;

import static java.util.Objects.requireNonNull;

import dev.triage.cli.CommonOptions;
import dev.triage.cli.ExitCode;
import dev.triage.cli.Shell;
import dev.triage.cli.Wiring;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.OutputSpool;
import dev.triage.cli.render.Phrases;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Ticket;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.audit.LedgerOverview;
import dev.triage.ports.out.AuditReader;
import dev.triage.ports.out.LedgerSnapshot;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        description =
                "Write the tickets, a row each, for a tracker or a spreadsheet: as CSV, unless --format or the name given to --out says otherwise.")
public final class ExportCommand implements Callable<Integer> {
    private final Shell shell;

    @Option(
            names = "--new",
            order = 1,
            description = "Only tickets that no earlier --new gave. A column says if a row is new or replaces one.")
    boolean onlyNew;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            order = 2,
            description = "A .csv, .json or .jsonl file, which is replaced if it exists (default: standard output).")
    @Nullable
    String out;

    @Mixin
    Where where = new Where();

    @Mixin
    CommonOptions common = new CommonOptions();

    @Spec
    @Nullable
    CommandSpec spec;

    private record Gathered(TicketSheet sheet, LedgerOverview overview) {}

    public ExportCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        OutputFormat format = format();
        OutFile file = out == null || out.equals("-") ? null : new OutFile(shell.path(out));
        AuditReader audit = Wiring.audit(common.database(shell));
        if (file != null) {
            file.refuseAnInputOf(audit);
        }
        try (OutputSpool spool = new OutputSpool()) {
            Gathered gathered = audit.read(ledger -> gather(ledger, spool));
            TicketSheet sheet = gathered.sheet();
            if (file != null) {
                // Without the byte order mark, Excel reads UTF-8 as a local code page.
                file.write(text -> sheet.print(format, text.append(format == OutputFormat.CSV ? "\ufeff" : "")));
            } else {
                sheet.print(format, shell.out());
                if (shell.out().checkError()) {
                    return cutShort();
                }
            }
            if (onlyNew) {
                audit.markExported(sheet.marks());
            }
            shell.say("Exported " + Phrases.count(sheet.marks().size(), "ticket") + (file == null ? "" : " to " + out)
                    + ".");
            tellOfTheRest(gathered.overview());
            return ExitCode.DONE;
        }
    }

    private Gathered gather(LedgerSnapshot ledger, OutputSpool spool) {
        Predicate<Ticket> wanted = where.on(ledger);
        TicketSheet sheet = new TicketSheet(spool, TicketShape.of(ledger).fields(), onlyNew);
        (onlyNew ? ledger.ticketsNotExported() : ledger.tickets())
                .filter(entry -> wanted.test(entry.ticket()))
                .forEach(sheet::add);
        return new Gathered(sheet, ledger.overview());
    }

    private OutputFormat format() {
        String name = Objects.toString(out, "").toLowerCase(Locale.ROOT);
        if (name.matches(".*\\.(xlsx?|ods|tsv|gz|zip)")) {
            throw new InvalidInput(
                    "Cannot write " + out + " in the form that its name promises. Name a .csv, .json or .jsonl file.");
        }
        boolean chosen = requireNonNull(spec).commandLine().getParseResult().hasMatchedOption("format");
        if (chosen && (out == null || common.format() != OutputFormat.TABLE)) {
            return common.format();
        }
        return name.endsWith(".json")
                ? OutputFormat.JSON
                : name.matches(".*\\.(jsonl|ndjson)") ? OutputFormat.JSONL : OutputFormat.CSV;
    }

    private int cutShort() {
        int exit = Stdout.finish(shell);
        if (!onlyNew) {
            return exit;
        }
        shell.say("The output was cut short, so the next --new gives these tickets again.");
        return ExitCode.HALTED;
    }

    private void tellOfTheRest(LedgerOverview overview) {
        List<ReportState> others = Stream.of(ReportState.values())
                .filter(state -> state != ReportState.RESOLVED && overview.count(state) > 0)
                .toList();
        if (!others.isEmpty()) {
            shell.say("No ticket for "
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
