package dev.triage.cli.query;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.FilterOptions;
import dev.triage.cli.common.OptionValues;
import dev.triage.cli.common.ReportKeyOptions;
import dev.triage.cli.render.OutputColumn;
import dev.triage.cli.render.RowWriter;
import dev.triage.domain.InvalidInput;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.SimilarReport;
import dev.triage.ports.in.SimilarUseCases;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "List the earlier reports that are most alike. Calls no model. With - it reads a text from standard input.")
public final class SimilarCommand implements Callable<Integer> {
    static final List<OutputColumn<SimilarReport>> COLUMNS = List.of(
            new OutputColumn<>("key", SimilarReport::key),
            new OutputColumn<>("rank", SimilarReport::rank),
            new OutputColumn<>("similar_key", SimilarReport::similarKey),
            new OutputColumn<>("score", it -> BigDecimal.valueOf(it.score()).setScale(3, RoundingMode.HALF_UP)),
            new OutputColumn<>("title", SimilarReport::title),
            new OutputColumn<>("is_closed", SimilarReport::closed));

    private final CliEnvironment cli;

    @Mixin
    ReportKeyOptions names = new ReportKeyOptions();

    @Option(names = "--all", order = 1, description = "For every report.")
    boolean all;

    @Option(
            names = "--limit",
            paramLabel = "N",
            order = 3,
            converter = OptionValues.OneOrMore.class,
            description = "How many for each report (default: 10).")
    int limit = 10;

    @Mixin
    FilterOptions filters = new FilterOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    public SimilarCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        ReportFilter named = names.choice().orElse(ReportFilter.ALL);
        ReportFilter filter =
                filters.filter().toBuilder().keys(named.keys()).ids(named.ids()).build();
        boolean text = filter.keys().contains("-");
        if (text && (all || !filter.equals(ReportFilter.named(List.of("-"), List.of())))) {
            throw new InvalidInput(
                    "With -, the text on standard input is the whole question. Give no key or filter with it.");
        } else if (all ? filter.namesReports() : filter.picksAll()) {
            throw new InvalidInput("Give keys or a filter, or --all, or - for a text on standard input.");
        }
        SimilarUseCases similar = common.useCases(cli).similar();
        // The header waits for the first row, so that a refusal prints none.
        Deque<RowWriter> rows = new ArrayDeque<>();
        Consumer<SimilarReport> print = report -> {
            if (rows.isEmpty()) {
                rows.add(writer());
            }
            rows.element().row(OutputColumn.values(COLUMNS, report));
        };
        if (text) {
            similar.reportsLike(cli.readStdin(), limit).forEach(print);
        } else {
            similar.earlierReports(filter, limit, print);
        }
        if (rows.isEmpty()) {
            cli.say("No " + (text ? "" : "earlier ") + "report is alike.");
            rows.add(writer());
        }
        rows.element().close();
        return StandardOutput.finish(cli);
    }

    private RowWriter writer() {
        return common.format().writer(cli.out(), OutputColumn.names(COLUMNS));
    }
}
