package dev.triage.app.query;

import dev.triage.domain.eval.Evaluation;
import dev.triage.domain.eval.LabelMapping;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.in.EvaluationRequest;
import dev.triage.ports.in.EvaluationResult;
import dev.triage.ports.out.LedgerSnapshot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds each report's label, among its own or in a label file, and gives both to an {@link Evaluation}. */
final class EvaluationQuery {
    private EvaluationQuery() {}

    static EvaluationResult read(
            LedgerSnapshot ledger,
            TicketFields fields,
            EvaluationRequest request,
            @Nullable Map<String, String> fromFile) {
        fields.check(
                request.field(),
                request.mapping().values().stream().map(String::strip).toList());
        Evaluation evaluation = new Evaluation(request.field(), fields.choices(request.field()), request.mapping());
        List<String> names =
                request.labelNames().stream().map(LabelMapping::plain).toList();
        Map<String, Long> models = new TreeMap<>();
        ledger.reports(ReportFilter.ALL).forEach(report -> {
            String key = report.status().key();
            Optional<String> label = fromFile == null
                    ? names.stream()
                            .flatMap(name -> Stream.ofNullable(report.labels().get(name)))
                            .findFirst()
                    : Optional.ofNullable(fromFile.get(key))
                            .filter(it -> ledger.reportsWith(key).size() == 1);
            long comparedBefore = evaluation.agreement().compared();
            if (report.stale()) {
                evaluation.addStale(label.orElse(null));
            } else {
                evaluation.add(report.status(), report.title(), label.orElse(null));
            }
            if (evaluation.agreement().compared() > comparedBefore) {
                models.merge(String.valueOf(report.model()), 1L, Long::sum);
            }
        });
        return new EvaluationResult(
                evaluation,
                ledger.taskVersion(),
                models,
                fromFile == null ? 0 : fromFile.size() - evaluation.labelled());
    }
}
