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
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A table shows a page, and the formats for scripts give every row. */
final class PagingOptions {
    private static final int PAGE = 40;
    private static final int SAMPLE = 500;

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
        return print(cli, format, noun, first -> columns, query);
    }

    /** With columns that depend on the first items. */
    <T> int print(
            CliEnvironment cli,
            OutputFormat format,
            String noun,
            Function<List<T>, List<OutputColumn<T>>> columnsFor,
            Function<Function<Stream<T>, Long>, Long> query)
            throws IOException {
        long maxRows = limit != null ? limit : format == OutputFormat.TABLE && !all ? PAGE : Integer.MAX_VALUE;
        try (OutputSpool spool = new OutputSpool()) {
            long found = query.apply(items -> {
                PrintWriter out = spool.restart();
                Iterator<T> rest = items.iterator();
                List<T> first = new ArrayList<>();
                while (first.size() < Math.min(maxRows, SAMPLE) && rest.hasNext()) {
                    first.add(rest.next());
                }
                List<OutputColumn<T>> columns = columnsFor.apply(first);
                List<String> names = OutputColumn.names(columns);
                long count = first.size();
                try (RowWriter rows =
                        format == OutputFormat.TABLE ? TableRowWriter.fitted(out, names) : format.writer(out, names)) {
                    first.forEach(item -> rows.row(OutputColumn.values(columns, item)));
                    for (; count < maxRows && rest.hasNext(); count++) {
                        rows.row(OutputColumn.values(columns, rest.next()));
                    }
                }
                return rest.hasNext() ? count + 1 : count;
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
