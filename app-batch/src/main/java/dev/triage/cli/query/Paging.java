package dev.triage.cli.query;

import dev.triage.cli.CommonOptions;
import dev.triage.cli.OptionValues;
import dev.triage.cli.Shell;
import dev.triage.cli.Wiring;
import dev.triage.cli.render.Column;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.OutputSpool;
import dev.triage.cli.render.Phrases;
import dev.triage.cli.render.RowWriter;
import dev.triage.cli.render.TableRows;
import dev.triage.ports.out.LedgerSnapshot;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A table shows a page, and the formats for scripts give every row. */
final class Paging {
    private static final int PAGE = 40;

    @Option(
            names = "--limit",
            paramLabel = "N",
            order = 10,
            converter = OptionValues.OneOrMore.class,
            description = "At most this many rows (default: 40 in a table, else all).")
    @Nullable
    Integer limit;

    @Option(names = "--all", order = 11, description = "Every row, in a table too.")
    boolean all;

    /** Prints the items that the ledger gives, and says so if there are none or more. */
    <T> int print(
            Shell shell,
            CommonOptions common,
            String noun,
            List<Column<T>> columns,
            Function<LedgerSnapshot, Stream<T>> items)
            throws IOException {
        OutputFormat format = common.format();
        long most = limit != null ? limit : format == OutputFormat.TABLE && !all ? PAGE : Integer.MAX_VALUE;
        try (OutputSpool spool = new OutputSpool()) {
            long found = Wiring.audit(common.database(shell)).read(ledger -> {
                PrintWriter out = spool.restart();
                List<String> names = Column.names(columns);
                AtomicLong count = new AtomicLong();
                try (RowWriter rows =
                        format == OutputFormat.TABLE ? TableRows.fitted(out, names) : format.writer(out, names)) {
                    items.apply(ledger).limit(most + 1).forEach(item -> {
                        if (count.incrementAndGet() <= most) {
                            rows.row(Column.values(columns, item));
                        }
                    });
                }
                return count.get();
            });
            if (found == 0 && format == OutputFormat.TABLE) {
                shell.say("No " + noun + "s found.");
            } else if (Stdout.copy(spool, shell) && found > most && format == OutputFormat.TABLE) {
                shell.say("The first " + Phrases.count(most, noun) + ". For more, add --all or --limit N.");
            }
        }
        return Stdout.finish(shell);
    }
}
