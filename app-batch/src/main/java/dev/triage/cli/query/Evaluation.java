package dev.triage.cli.query;

import dev.triage.cli.render.Members;
import dev.triage.domain.Ticket;
import dev.triage.domain.eval.LabelAgreement;
import dev.triage.domain.eval.LabelMapping;
import dev.triage.domain.retry.ReportState;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.ports.audit.ReportEntry;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One pass over the reports, which sets each ticket against its label. */
final class Evaluation {
    final String field;
    final List<String> choices;
    final LabelAgreement agreement;

    /** Labels that the map has no word on, with their counts. */
    final Map<String, Long> unmapped = new TreeMap<>();

    long labelled;
    long unlabelled;
    long leftOut;
    long notTried;

    private final LabelMapping map;

    Evaluation(String field, List<String> choices, Map<String, String> mapping) {
        this.field = field;
        this.choices = choices;
        this.agreement = new LabelAgreement(choices);
        this.map = new LabelMapping(mapping, choices);
    }

    void add(ReportEntry report, @Nullable String label) {
        if (label == null) {
            unlabelled++;
            return;
        }
        labelled++;
        ReportStatus standing = report.status();
        Ticket ticket = standing.ticket();
        Optional<List<String>> values = map.valuesOf(label);
        if (standing.state() == ReportState.PENDING || standing.state() == ReportState.SUBMITTED) {
            notTried++;
        } else if (values.isEmpty()) {
            unmapped.merge(label, 1L, Long::sum);
        } else if (values.get().isEmpty()) {
            leftOut++;
        } else if (ticket == null) {
            agreement.addWithoutTicket();
        } else {
            agreement.add(
                    standing.key(),
                    report.title(),
                    values.get(),
                    ticket.fields().getOrDefault(field, ""));
        }
    }

    Members members() {
        return new Members()
                .with("field", field)
                .with("compared", agreement.compared())
                .with("agreed", agreement.agreed())
                .with("accuracy", agreement.accuracy())
                .with("accuracy_interval", agreement.interval())
                .with("baseline", agreement.baseline())
                .with("majority", agreement.majority().orElse(null))
                .with("no_ticket", agreement.withoutTicket())
                .with("no_ticket_share", agreement.shareWithoutTicket())
                .with("not_tried", notTried)
                .with("unlabelled", unlabelled)
                .with("left_out", leftOut)
                .with("confusion", agreement.confusion())
                .with(
                        "worst",
                        agreement.worst().stream()
                                .map(it -> new Members()
                                        .with("key", it.key())
                                        .with("label", it.label())
                                        .with("ticket", it.ticket())
                                        .with("title", it.title())
                                        .map())
                                .toList());
    }
}
