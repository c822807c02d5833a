package dev.triage.app.query;

import dev.triage.domain.eval.Evaluation;
import dev.triage.domain.eval.LabelMapping;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.in.EvaluationRequest;
import dev.triage.ports.in.EvaluationResult;
import dev.triage.ports.out.LedgerSnapshot;
import java.util.EnumSet;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds each report's label, in its review, else among its own labels or in a label file, and gives both to an {@link Evaluation}. */
record EvaluationQuery(
        LedgerSnapshot ledger,
        TicketFields fields,
        EvaluationRequest request,
        @Nullable Map<String, String> fromFile) {
    EvaluationQuery {
        fields.check(
                request.field(),
                request.mapping().values().stream().map(String::strip).toList());
    }

    EvaluationResult evaluate() {
        Evaluation evaluation = newEvaluation();
        Map<String, Long> models = new TreeMap<>();
        ledger.reports(ReportFilter.ALL).forEach(report -> {
            if (report.stale()) {
                evaluation.addStale(labelOf(report));
            } else if (evaluation
                    .add(report.unreviewedStatus(), report.title(), labelOf(report))
                    .isPresent()) {
                models.merge(String.valueOf(report.model()), 1L, Long::sum);
            }
        });
        return new EvaluationResult(
                evaluation,
                ledger.taskVersion(),
                models,
                fromFile == null
                        ? 0
                        : fromFile.keySet().stream()
                                .filter(key -> ledger.reportsWith(key).size() != 1)
                                .count());
    }

    /** A skipped report is never sent. */
    LabelledSample sample(int size) {
        ReportFilter filter = ReportFilter.builder()
                .states(EnumSet.complementOf(EnumSet.of(ReportState.SKIPPED)))
                .sample(size)
                .build();
        return new LabelledSample(
                ledger.reports(filter)
                        .map(report -> new LabelledSample.LabelledReport(
                                report.id(), report.status().key(), report.title(), labelOf(report)))
                        .toList(),
                this::newEvaluation,
                fields.names().stream()
                        .filter(field -> !fields.choices(field).isEmpty())
                        .toList());
    }

    private Evaluation newEvaluation() {
        return new Evaluation(request.field(), fields.choices(request.field()), request.mapping());
    }

    private @Nullable String labelOf(ReportEntry report) {
        if (report.review() != null) {
            return LabelMapping.labelFor(report.review().seen().values(request.field()));
        }
        String key = report.status().key();
        if (fromFile != null) {
            return fromFile.containsKey(key) && ledger.reportsWith(key).size() == 1 ? fromFile.get(key) : null;
        }
        return request.labelNames().stream()
                .flatMap(name -> Stream.ofNullable(report.labels().get(LabelMapping.plain(name))))
                .findFirst()
                .orElse(null);
    }
}
