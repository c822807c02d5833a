package dev.triage.cli.query;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.OptionValues;
import dev.triage.cli.render.OutputColumn;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.OutputSpool;
import dev.triage.cli.render.Phrases;
import dev.triage.cli.render.RowWriter;
import dev.triage.cli.render.TableRowWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A table shows a page, and the formats for scripts give every row. */
final class PagingOptions {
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

    /** Prints the items that the query gives its reader. A table says so if there are none, or more. */
    <T> int print(
            CliEnvironment cli,
            OutputFormat format,
            String noun,
            List<OutputColumn<T>> columns,
            Function<Function<Stream<T>, Long>, Long> query)
            throws IOException {

        long maxRows = limit != null ? limit : format == OutputFormat.TABLE && !all ? PAGE : Integer.MAX_VALUE;
        try (OutputSpool spool = new OutputSpool()) {
            long found = query.apply(items -> {
                PrintWriter out = spool.restart();
                List<String> names = OutputColumn.names(columns);
                AtomicLong count = new AtomicLong();
                try (RowWriter rows =
                        format == OutputFormat.TABLE ? TableRowWriter.fitted(out, names) : format.writer(out, names)) {
                    items.limit(maxRows + 1).forEach(item -> {
                        if (count.incrementAndGet() <= maxRows) {
                            rows.row(OutputColumn.values(columns, item));
                        }
                    });
                }
                return count.get();
            });
            if (found == 0 && format == OutputFormat.TABLE) {
                cli.say("No " + noun + "s found.");
            } else if (StandardOutput.copy(spool, cli) && found > maxRows && format == OutputFormat.TABLE) {
                cli.say("The first " + Phrases.count(maxRows, noun) + ". For more, add --all or --limit N.");
            }
        }
        return StandardOutput.finish(cli);
    }
}
