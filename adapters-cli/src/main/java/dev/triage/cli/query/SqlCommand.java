package dev.triage.cli.query;

import static java.util.Objects.requireNonNull;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.render.CellText;
import dev.triage.cli.render.DisplayWidth;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.OutputSpool;
import dev.triage.cli.render.RowWriter;
import dev.triage.domain.InvalidInput;
import dev.triage.ports.audit.RowConsumer;
import dev.triage.ports.in.QueryUseCases;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Run one read-only query of the audit views. With no query, list the views and their columns.")
public final class SqlCommand implements Callable<Integer> {

    private static final String COLUMNS = """
            SELECT LOWER(table_name) AS "view", LOWER(column_name) AS "column", LOWER(data_type) AS "type"
            FROM information_schema.columns WHERE table_schema = CURRENT_SCHEMA AND LOWER(table_name) LIKE 'audit%'
            ORDER BY table_name, ordinal_position""";

    private final CliEnvironment cli;

    @Parameters(
            paramLabel = "QUERY",
            arity = "0..1",
            description = "A SELECT in quotes, or - to read it from standard input.")
    @Nullable
    String query;

    @Option(
            names = "--time-limit",
            paramLabel = "TIME",
            description = "Stop the query after this long (default: 2m, at most 9m).")
    Duration limit = Duration.ofMinutes(2);

    @Mixin
    CommonOptions common = new CommonOptions();

    public SqlCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() throws IOException {
        if (limit.compareTo(QueryUseCases.MAX_SQL_TIME) > 0) {
            throw new InvalidInput(
                    "--time-limit is at most 9m, because a run that starts meanwhile waits for the query.");
        }
        QueryUseCases queries = common.useCases(cli).queries();
        if (query == null && common.format() == OutputFormat.TABLE) {
            listViews(queries);
            return StandardOutput.finish(cli);
        }
        try (OutputSpool spool = new OutputSpool()) {
            SpooledRows rows = new SpooledRows(common.format(), spool);
            queries.sql(sql(), limit, rows);
            requireNonNull(rows.writer).close();
            StandardOutput.copy(spool, cli);
        }
        return StandardOutput.finish(cli);
    }

    private String sql() {
        return "-".equals(query) ? cli.readStdin() : Objects.requireNonNullElse(query, COLUMNS);
    }

    private void listViews(QueryUseCases queries) {
        Map<String, Set<String>> views = new LinkedHashMap<>();
        queries.sql(COLUMNS, limit, new RowConsumer() {
            @Override
            public void start(List<String> columns) {}

            @Override
            public void row(List<@Nullable Object> values) {
                views.computeIfAbsent(CellText.text(values.get(0)), view -> new LinkedHashSet<>())
                        .add(CellText.text(values.get(1)));
            }
        });
        views.forEach((view, columns) -> {
            cli.out().println(view);
            DisplayWidth.wrap(String.join(", ", columns), DisplayWidth.SCREEN - 4)
                    .forEach(line -> cli.out().println("    " + line));
        });
    }

    private static final class SpooledRows implements RowConsumer {
        private final OutputFormat format;
        private final OutputSpool spool;
        private @Nullable RowWriter writer;

        SpooledRows(OutputFormat format, OutputSpool spool) {
            this.format = format;
            this.spool = spool;
        }

        @Override
        public void start(List<String> columns) {
            writer = format.writer(spool.restart(), columns);
        }

        @Override
        public void row(List<@Nullable Object> values) {
            requireNonNull(writer).row(values);
        }
    }
}
