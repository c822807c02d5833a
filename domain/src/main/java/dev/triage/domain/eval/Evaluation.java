package dev.triage.domain.eval;

import dev.triage.domain.Ticket;
import dev.triage.domain.retry.ReportState;
import dev.triage.domain.retry.ReportStatus;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Compares one field of the tickets with people's labels, a report at a time, and counts the reports it cannot compare. */
public final class Evaluation {
    /** Why the scores would mislead. */
    public enum Flaw {
        NO_LABELS,
        /** A score on only the labels that happen to be spelt like a value would look as good as any other. */
        UNMAPPED_LABELS,
        NO_TICKETS
    }

    private final String field;
    private final List<String> choices;
    private final LabelMapping mapping;
    private final LabelAgreement agreement;
    private final Map<String, Long> unmapped = new TreeMap<>();
    private long labelled;
    private long unlabelled;
    private long leftOut;
    private long notTried;
    private long stale;

    /** {@link LabelMapping} explains the choices and the mapping. */
    public Evaluation(String field, List<String> choices, Map<String, String> mapping) {
        this.field = field;
        this.choices = List.copyOf(choices);
        this.mapping = new LabelMapping(mapping, choices);
        this.agreement = new LabelAgreement(choices);
    }

    /** A ticket from an earlier task says nothing about the task in force. */
    public void addStale(@Nullable String label) {
        if (label == null) {
            unlabelled++;
        } else {
            labelled++;
            stale++;
        }
    }

    /** Looks at the label of a report that is still to be sent, so that a flaw is found before it costs anything. */
    public void addUnanswered(@Nullable String label) {
        if (label != null) {
            labelled++;
            if (mapping.valuesOf(label).isEmpty()) {
                unmapped.merge(label, 1L, Long::sum);
            }
        }
    }

    /** Returns whether the ticket agrees with the label, if the two can be compared. */
    public Optional<Boolean> add(ReportStatus report, String title, @Nullable String label) {
        if (label == null) {
            unlabelled++;
            return Optional.empty();
        }
        labelled++;
        Ticket ticket = report.ticket();
        Optional<List<String>> values = mapping.valuesOf(label);
        if (report.state() == ReportState.PENDING
                || report.state() == ReportState.SUBMITTED
                || report.state() == ReportState.SKIPPED) {
            notTried++;
        } else if (values.isEmpty()) {
            unmapped.merge(label, 1L, Long::sum);
        } else if (values.get().isEmpty()) {
            leftOut++;
        } else if (ticket == null) {
            agreement.addWithoutTicket();
        } else {
            return Optional.of(agreement.add(report.key(), title, values.get(), ticket.values(field)));
        }
        return Optional.empty();
    }

    /** Empty if the scores can be used. */
    public Optional<Flaw> flaw() {
        if (labelled == 0) {
            return Optional.of(Flaw.NO_LABELS);
        } else if (!unmapped.isEmpty()) {
            return Optional.of(Flaw.UNMAPPED_LABELS);
        }
        return agreement.compared() == 0 ? Optional.of(Flaw.NO_TICKETS) : Optional.empty();
    }

    public String field() {
        return field;
    }

    public List<String> choices() {
        return choices;
    }

    public LabelAgreement agreement() {
        return agreement;
    }

    /** The labels that stand for no value of the field, each with its number of reports. */
    public Map<String, Long> unmapped() {
        return Collections.unmodifiableMap(unmapped);
    }

    public long labelled() {
        return labelled;
    }

    public long unlabelled() {
        return unlabelled;
    }

    /** Reports whose label is mapped to nothing. */
    public long leftOut() {
        return leftOut;
    }

    /** Labelled reports whose ticket came from an earlier task. */
    public long stale() {
        return stale;
    }

    /** Labelled reports that still wait for an answer. */
    public long notTried() {
        return notTried;
    }
}
