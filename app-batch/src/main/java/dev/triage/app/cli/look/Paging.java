package dev.triage.app.cli.look;

import dev.triage.app.cli.CommonOptions;
import dev.triage.app.cli.Shell;
import dev.triage.app.cli.Values;
import dev.triage.app.cli.Wiring;
import dev.triage.app.render.Column;
import dev.triage.app.render.Format;
import dev.triage.app.render.RowWriter;
import dev.triage.app.render.Spool;
import dev.triage.app.render.TableRows;
import dev.triage.app.render.Words;
import dev.triage.ports.audit.Snapshot;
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
            converter = Values.OneOrMore.class,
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
            Function<Snapshot, Stream<T>> items)
            throws IOException {
        Format format = common.format();
        long most = limit != null ? limit : format == Format.TABLE && !all ? PAGE : Integer.MAX_VALUE;
        try (Spool spool = new Spool()) {
            long found = Wiring.audit(common.database(shell)).read(ledger -> {
                PrintWriter out = spool.restart();
                List<String> names = Column.names(columns);
                AtomicLong count = new AtomicLong();
                try (RowWriter rows =
                        format == Format.TABLE ? TableRows.fitted(out, names) : format.writer(out, names)) {
                    items.apply(ledger).limit(most + 1).forEach(item -> {
                        if (count.incrementAndGet() <= most) {
                            rows.row(Column.values(columns, item));
                        }
                    });
                }
                return count.get();
            });
            if (found == 0 && format == Format.TABLE) {
                shell.say("No " + noun + "s found.");
            } else if (Stdout.copy(spool, shell) && found > most && format == Format.TABLE) {
                shell.say("The first " + Words.count(most, noun) + ". For more, add --all or --limit N.");
            }
        }
        return Stdout.finish(shell);
    }
}
