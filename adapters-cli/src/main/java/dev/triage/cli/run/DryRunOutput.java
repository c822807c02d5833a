package dev.triage.cli.run;

import static java.util.Objects.requireNonNull;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ExitCode;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.Phrases;
import dev.triage.cli.render.RowWriter;
import dev.triage.ports.in.BackendKind;
import dev.triage.ports.in.CostEstimate;
import dev.triage.ports.in.RunSettings;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;

/** All that a dry run prints. */
final class DryRunOutput extends RunMessages {
    private final CliEnvironment cli;
    private final CommonOptions common;

    DryRunOutput(CliEnvironment cli, CommonOptions common) {
        super(cli);
        this.cli = cli;
        this.common = common;
    }

    /** Returns the exit code. */
    int finish(CostEstimate estimate, RunSettings settings) {
        noteOpen(estimate.openMessageBatches(), common);
        clearLine();
        print(estimate, settings.model());
        BigDecimal budget = settings.budget();
        if (budget != null && requireNonNull(estimate.typicalCost()).compareTo(budget) > 0) {
            note("That is over the budget of " + Phrases.dollars(budget)
                    + ": the run would halt there, and the next go on.");
        } else if (budget != null
                && settings.backend() == BackendKind.BATCHES
                && requireNonNull(estimate.mostCost()).compareTo(budget) > 0) {
            note("A batch counts at the most that it can cost, so the budget of " + Phrases.dollars(budget)
                    + " would hold some reports back until a batch is collected.");
        }
        note("This was a dry run. Nothing was sent or stored.");
        return estimate.problems() == 0 ? ExitCode.DONE : ExitCode.INCOMPLETE;
    }

    private void print(CostEstimate estimate, String model) {
        if (common.format() == OutputFormat.TABLE) {
            cli.out()
                    .println("Would send " + Phrases.count(estimate.reports(), "report") + " to " + model + ", about "
                            + Phrases.count(estimate.inputTokens(), "input token") + ".");
            cli.out()
                    .println(
                            estimate.typicalCost() == null
                                    ? "The cost is unknown: the model has no price."
                                    : "That costs about " + Phrases.dollars(estimate.typicalCost()) + ", and at most "
                                            + Phrases.dollars(estimate.mostCost()) + " before any retry.");
        } else {
            List<String> columns = List.of("reports", "model", "input_tokens", "cost_usd", "max_cost_usd");
            try (RowWriter rows = common.format().writer(cli.out(), columns)) {
                rows.row(Arrays.asList(
                        estimate.reports(),
                        model,
                        estimate.inputTokens(),
                        estimate.typicalCost(),
                        estimate.mostCost()));
            }
        }
    }
}
