package dev.triage.cli.query;

import dev.triage.cli.render.DisplayWidth;
import dev.triage.cli.render.Phrases;
import dev.triage.cli.render.RowWriter;
import dev.triage.cli.render.TableRowWriter;
import dev.triage.cli.render.TextPrinter;
import dev.triage.domain.eval.Evaluation;
import dev.triage.domain.eval.LabelAgreement;
import dev.triage.domain.eval.LabelMapping;
import dev.triage.ports.in.EvaluationResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** An {@link Evaluation} for a terminal. */
record EvaluationText(EvaluationResult result, TextPrinter out) {
    private static final int MAX_CLASSES = 6;
    private static final int CLASS_WIDTH = 10;

    void print() {
        Evaluation evaluation = result.evaluation();
        LabelAgreement agreement = evaluation.agreement();
        out.text(
                0,
                "Agreement of " + evaluation.field() + " with the labels, on "
                        + Phrases.count(agreement.compared(), "ticket"));
        out.fact(2, "task", "version " + result.taskVersion());
        out.fact(
                2,
                "model",
                result.models().entrySet().stream()
                        .map(it -> it.getKey() + " (" + Phrases.count(it.getValue(), "ticket") + ")")
                        .collect(Collectors.joining(", ")));
        out.fact(
                2,
                "accuracy",
                "%s (95%% interval: %s to %s)"
                        .formatted(
                                Phrases.percent(agreement.accuracy()),
                                Phrases.percent(agreement.interval().get(0)),
                                Phrases.percent(agreement.interval().get(1))));
        out.fact(
                2,
                "baseline",
                Phrases.percent(agreement.baseline()) + ", by always answering "
                        + agreement.majority().orElse(""));
        out.fact(
                2,
                "no ticket",
                Phrases.percent(agreement.shareWithoutTicket()) + " (" + Phrases.number(agreement.withoutTicket())
                        + " of "
                        + Phrases.count(agreement.compared() + agreement.withoutTicket(), "labelled report")
                        + " tried)");
        notCounted("stale", evaluation.stale());
        notCounted("not tried", evaluation.notTried());
        notCounted("no label", evaluation.unlabelled());
        notCounted("left out", evaluation.leftOut());
        confusion(agreement.confusion());
        if (!agreement.worst().isEmpty()) {
            out.gap();
            out.text(0, "Worst disagreements");
            try (RowWriter rows = TableRowWriter.fitted(out.out(), List.of("key", "label", "ticket", "title"))) {
                agreement
                        .worst()
                        .forEach(it -> rows.row(List.of(
                                it.key(),
                                DisplayWidth.cut(it.label(), 16),
                                DisplayWidth.cut(it.ticket(), 16),
                                it.title())));
            }
        }
    }

    private void notCounted(String why, long reports) {
        out.fact(2, why, reports == 0 ? null : Phrases.count(reports, "report") + ", not counted above");
    }

    private void confusion(Map<String, Map<String, Long>> counts) {
        List<String> classes = classes(counts);
        long[][] cells = new long[classes.size() + 1][classes.size() + 1];
        Function<String, Integer> place = value -> classes.contains(value) ? classes.indexOf(value) : classes.size();
        counts.forEach(
                (label, row) -> row.forEach((value, count) -> cells[place.apply(label)][place.apply(value)] += count));
        List<String> names = new ArrayList<>(classes.stream()
                .map(name -> DisplayWidth.cut(name, CLASS_WIDTH))
                .toList());
        if (LongStream.of(cells[classes.size()]).sum()
                        + Stream.of(cells).mapToLong(row -> row[classes.size()]).sum()
                > 0) {
            names.add("(other)");
        }
        out.gap();
        out.text(0, "Labels down, tickets across");
        try (RowWriter rows = TableRowWriter.fitted(
                out.out(), Stream.concat(Stream.of(""), names.stream()).toList())) {
            for (int i = 0; i < names.size(); i++) {
                rows.row(Stream.<Object>concat(
                                Stream.of(names.get(i)),
                                LongStream.of(cells[i]).limit(names.size()).boxed())
                        .toList());
            }
        }
    }

    /** A short scale in its own order, and else as many of the most frequent labels as fit. */
    private List<String> classes(Map<String, Map<String, Long>> counts) {
        List<String> choices = result.evaluation().choices();
        if (!choices.isEmpty() && choices.size() <= MAX_CLASSES) {
            return choices.stream().map(LabelMapping::plain).toList();
        }
        Map<String, Long> totals = new TreeMap<>();
        counts.forEach((label, row) -> row.values().forEach(count -> totals.merge(label, count, Long::sum)));
        return totals.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MAX_CLASSES - 1)
                .map(Map.Entry::getKey)
                .toList();
    }
}
