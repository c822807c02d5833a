package dev.triage.cli.run;

import dev.triage.cli.render.NamedValues;
import dev.triage.cli.render.OutputColumn;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.RowWriter;
import dev.triage.domain.eval.LabelAgreement;
import dev.triage.domain.eval.PairedTest;
import dev.triage.domain.eval.TrialComparison;
import dev.triage.domain.eval.VariantScore;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Function;

/** A trial for scripts: a row for each variant. */
final class TrialColumns {
    private TrialColumns() {}

    static void print(TrialComparison comparison, OutputFormat format, PrintWriter out) {
        List<OutputColumn<VariantScore>> columns = List.of(
                new OutputColumn<>("variant", score -> comparison.scores().indexOf(score) + 1),
                new OutputColumn<>("model", score -> score.variant().model()),
                new OutputColumn<>(
                        "instructions", score -> score.variant().instructions().name()),
                new OutputColumn<>("examples", score -> score.variant().examples()),
                new OutputColumn<>("reports", score -> comparison.reports()),
                new OutputColumn<>("tickets", VariantScore::tickets),
                new OutputColumn<>("failures", VariantScore::failures),
                new OutputColumn<>("cost_per_1000_usd", VariantScore::costPerThousand),
                new OutputColumn<>("field", score -> comparison.field()),
                new OutputColumn<>("compared", score -> score.agreement().compared()),
                new OutputColumn<>("agreed", score -> score.agreement().agreed()),
                scored("accuracy", LabelAgreement::accuracy),
                scored("accuracy_interval", LabelAgreement::interval),
                scored("baseline", LabelAgreement::baseline),
                paired("pairs", PairedTest::pairs),
                paired("gained", PairedTest::gained),
                paired("lost", PairedTest::lost),
                paired("gain_interval", PairedTest::interval),
                paired("p_value", PairedTest::pValue),
                paired("verdict", PairedTest::conclusion),
                new OutputColumn<>(
                        "differences",
                        score -> differences(comparison, comparison.scores().indexOf(score))));
        try (RowWriter rows = format.writer(out, OutputColumn.names(columns))) {
            comparison.scores().forEach(score -> rows.row(OutputColumn.values(columns, score)));
        }
    }

    private static OutputColumn<VariantScore> scored(String name, Function<LabelAgreement, Object> value) {
        return new OutputColumn<>(
                name, score -> score.agreement().compared() == 0 ? null : value.apply(score.agreement()));
    }

    private static OutputColumn<VariantScore> paired(String name, Function<PairedTest, Object> value) {
        return new OutputColumn<>(name, score -> score.againstFirst().map(value).orElse(null));
    }

    private static List<?> differences(TrialComparison comparison, int variant) {
        return comparison.differences().stream()
                .filter(it ->
                        !it.values().get(variant).equalsIgnoreCase(it.values().get(0)))
                .map(it -> new NamedValues()
                        .with("key", it.key())
                        .with("field", it.field())
                        .with("label", it.label())
                        .with("first", it.values().get(0))
                        .with("value", it.values().get(variant))
                        .map())
                .toList();
    }
}
