package dev.triage.cli.query;

import dev.triage.cli.render.NamedValues;
import dev.triage.cli.render.OutputColumn;
import dev.triage.domain.eval.Evaluation;
import dev.triage.domain.eval.LabelAgreement;
import dev.triage.ports.audit.LedgerOverview;
import dev.triage.ports.audit.LedgerStatus;
import dev.triage.ports.in.EvaluationResult;

/** A status or an evaluation as the one record that JSON and CSV output give. */
final class ScriptValues {
    private ScriptValues() {}

    static NamedValues of(LedgerStatus status) {
        LedgerOverview overview = status.overview();
        NamedValues values = new NamedValues().with("reports", overview.reports());
        overview.states().forEach((state, count) -> values.with(state.label(), count));
        return values.with("stale", overview.stale())
                .with(
                        "failures",
                        overview.failures().stream()
                                .map(it -> new NamedValues()
                                        .with("state", it.state())
                                        .with("kind", it.kind())
                                        .with("reports", it.reports())
                                        .map())
                                .toList())
                .with("cost_usd", overview.costIfKnown())
                .with("unknown_costs", overview.unknownCosts())
                .with(
                        "open_batches",
                        status.messageBatches().stream()
                                .map(it -> new NamedValues()
                                        .with("batch_number", it.number())
                                        .with("batch_id", it.id())
                                        .with("reports", it.reports())
                                        .with("sent_at", it.sentAt())
                                        .map())
                                .toList())
                .with("intake_problems", status.problems().count())
                .with("need_a_person", status.attention().reports())
                .with(
                        "last_run",
                        status.runs().isEmpty()
                                ? null
                                : OutputColumn.namedValues(
                                                ScriptColumns.ofRun(),
                                                status.runs().get(0))
                                        .map());
    }

    static NamedValues of(EvaluationResult result) {
        Evaluation evaluation = result.evaluation();
        LabelAgreement agreement = evaluation.agreement();
        return new NamedValues()
                .with("field", evaluation.field())
                .with("compared", agreement.compared())
                .with("agreed", agreement.agreed())
                .with("accuracy", agreement.accuracy())
                .with("accuracy_interval", agreement.interval())
                .with("baseline", agreement.baseline())
                .with("majority", agreement.majority().orElse(null))
                .with("no_ticket", agreement.withoutTicket())
                .with("no_ticket_share", agreement.shareWithoutTicket())
                .with("not_tried", evaluation.notTried())
                .with("unlabelled", evaluation.unlabelled())
                .with("left_out", evaluation.leftOut())
                .with("confusion", agreement.confusion())
                .with(
                        "worst",
                        agreement.worst().stream()
                                .map(it -> new NamedValues()
                                        .with("key", it.key())
                                        .with("label", it.label())
                                        .with("ticket", it.ticket())
                                        .with("title", it.title())
                                        .map())
                                .toList())
                .with("stale", evaluation.stale())
                .with("task_version", result.taskVersion())
                .with("models", result.models());
    }
}
