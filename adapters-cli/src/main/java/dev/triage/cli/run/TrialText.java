package dev.triage.cli.run;

import dev.triage.cli.render.DisplayWidth;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.Phrases;
import dev.triage.cli.render.RowWriter;
import dev.triage.cli.render.TableRowWriter;
import dev.triage.cli.render.TextPrinter;
import dev.triage.domain.eval.LabelAgreement;
import dev.triage.domain.eval.PairedTest;
import dev.triage.domain.eval.TrialComparison;
import dev.triage.domain.eval.TrialComparison.TicketDifference;
import dev.triage.domain.eval.TrialVariant;
import dev.triage.domain.eval.VariantScore;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A trial for a terminal: the variants side by side, the verdicts in words, and the tickets that differ. */
record TrialText(TrialComparison comparison, TextPrinter out) {
    private static final int DIFFERENCES_SHOWN = 15;
    private static final int VALUE_WIDTH = 12;

    void print() {
        List<VariantScore> scores = comparison.scores();
        LabelAgreement first = scores.get(0).agreement();
        out.text(0, "Trial on " + Phrases.count(comparison.reports(), "report") + ", scored by " + comparison.field());
        out.gap();
        table();
        out.gap();
        if (scores.stream().allMatch(score -> score.agreement().compared() == 0)) {
            out.text(0, "No ticket has a label to agree with, so this trial cannot tell which variant is better.");
        } else if (first.compared() > 0) {
            out.text(
                    0,
                    "Always answering " + first.majority().orElse("") + " would agree on "
                            + Phrases.percent(first.baseline()) + ".");
        }
        for (int i = 1; i < scores.size(); i++) {
            String name = "Variant " + (i + 1);
            scores.get(i).againstFirst().ifPresent(test -> out.text(0, verdict(name, test)));
        }
        if (scores.size() > 1) {
            differences();
        }
    }

    private void table() {
        List<String> columns = List.of("", "variant", "agreement", "against 1", "failures", "per 1,000");
        try (RowWriter rows = OutputFormat.TABLE.writer(out.out(), columns)) {
            int number = 0;
            for (VariantScore score : comparison.scores()) {
                LabelAgreement agreement = score.agreement();
                long tried = score.tickets() + score.failures();
                rows.row(List.of(
                        ++number,
                        name(score.variant()),
                        agreement.compared() == 0
                                ? ""
                                : Phrases.percent(agreement.accuracy()) + " of " + Phrases.number(agreement.compared()),
                        score.againstFirst()
                                .map(test -> test.conclusion().label().replace('_', ' '))
                                .orElse(""),
                        Phrases.number(score.failures()) + " of " + Phrases.number(tried),
                        Phrases.dollars(score.costPerThousand())));
            }
        }
    }

    /** By what sets the variants apart, or else by the model. */
    private String name(TrialVariant variant) {
        List<Function<TrialVariant, String>> parts = List.of(
                TrialVariant::model, it -> it.instructions().name(), it -> Phrases.count(it.examples(), "example"));
        String name = parts.stream()
                .filter(part -> comparison.scores().stream()
                        .anyMatch(other -> !part.apply(other.variant()).equals(part.apply(variant))))
                .map(part -> part.apply(variant))
                .collect(Collectors.joining(", "));
        return name.isEmpty() ? variant.model() : name;
    }

    private static String verdict(String name, PairedTest test) {
        String verdict = switch (test.conclusion()) {
            case BETTER -> " is better than variant 1, by more than chance.";
            case WORSE -> " is worse than variant 1, by more than chance.";
            case ABOUT_THE_SAME -> " is about the same as variant 1.";
            case TOO_SMALL_TO_TELL ->
                ": the sample is too small to tell. A larger --sample pays only for the added reports.";
        };
        return name
                + verdict
                + String.format(
                        Locale.ROOT,
                        " Of %s, it gains %,d and loses %,d (%+.0f to %+.0f points; %s).",
                        Phrases.count(test.pairs(), "labelled report"),
                        test.gained(),
                        test.lost(),
                        100 * test.interval().get(0),
                        100 * test.interval().get(1),
                        test.pValue() < 0.001 ? "p < 0.001" : String.format(Locale.ROOT, "p = %.3f", test.pValue()));
    }

    private void differences() {
        List<TicketDifference> all = comparison.differences();
        long tickets = all.stream().map(TicketDifference::key).distinct().count();
        out.gap();
        out.text(
                0,
                "Tickets that differ: " + Phrases.number(tickets)
                        + (all.size() > DIFFERENCES_SHOWN ? " (--format json lists all)" : ""));
        if (all.isEmpty()) {
            return;
        }
        List<String> columns = new ArrayList<>(List.of("key", "field", "label"));
        IntStream.rangeClosed(1, comparison.scores().size()).forEach(number -> columns.add(String.valueOf(number)));
        columns.add("title");
        try (RowWriter rows = TableRowWriter.fitted(out.out(), columns)) {
            all.stream().limit(DIFFERENCES_SHOWN).forEach(it -> {
                List<String> cells = new ArrayList<>(List.of(it.key(), it.field()));
                Stream.concat(Stream.of(Objects.toString(it.label(), "")), it.values().stream())
                        .forEach(value -> cells.add(DisplayWidth.cut(value, VALUE_WIDTH)));
                cells.add(it.title());
                rows.row(cells);
            });
        }
    }
}
