package dev.triage.domain.eval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.Ticket;
import dev.triage.domain.retry.ReportState;
import dev.triage.domain.retry.ReportStatus;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EvaluationTest {
    private final Evaluation evaluation =
            new Evaluation("severity", List.of("low", "high"), Map.of("Blocker", "high", "Wish", ""));

    private static ReportStatus resolved(String severity) {
        return ReportStatus.resolved("A-1", new Ticket("{}", Map.of("severity", severity)));
    }

    private static ReportStatus in(ReportState state) {
        return new ReportStatus("A-2", state, null);
    }

    @Test
    void comparesTheFieldWithTheMappedLabel() {
        evaluation.add(resolved("high"), "Crash", "Blocker");
        evaluation.add(resolved("low"), "Data loss", "Blocker");

        assertThat(evaluation.field()).isEqualTo("severity");
        assertThat(evaluation.choices()).containsExactly("low", "high");
        assertThat(evaluation.agreement().agreed()).isEqualTo(1);
        assertThat(evaluation.agreement().worst())
                .containsExactly(new LabelAgreement.Disagreement("A-1", "Data loss", "high", "low", 1));
        assertThat(evaluation.flaw()).isEmpty();
    }

    @Test
    void countsEachReportThatItCannotCompareOnce() {
        evaluation.add(resolved("low"), "", null);
        evaluation.add(in(ReportState.PENDING), "", "Major");
        evaluation.add(in(ReportState.SUBMITTED), "", "low");
        evaluation.add(in(ReportState.FAILED), "", "Wish");
        evaluation.add(in(ReportState.FAILED), "", "low");

        assertThat(evaluation.labelled()).isEqualTo(4);
        assertThat(evaluation.unlabelled()).isEqualTo(1);
        assertThat(evaluation.notTried()).isEqualTo(2);
        assertThat(evaluation.leftOut()).isEqualTo(1);
        assertThat(evaluation.agreement().withoutTicket()).isEqualTo(1);
        assertThat(evaluation.flaw()).contains(Evaluation.Flaw.NO_TICKETS);
    }

    @Test
    void oneUnmappedLabelSpoilsTheScore() {
        evaluation.add(resolved("low"), "", "low");
        evaluation.add(resolved("low"), "", "Major");
        evaluation.add(resolved("high"), "", "Major");

        assertThat(evaluation.unmapped()).isEqualTo(Map.of("Major", 2L));
        assertThat(evaluation.flaw()).contains(Evaluation.Flaw.UNMAPPED_LABELS);
    }

    @Test
    void aStaleTicketIsCountedAndNotScored() {
        evaluation.addStale("low");
        evaluation.addStale(null);
        assertThat(List.of(evaluation.stale(), evaluation.labelled(), evaluation.unlabelled()))
                .containsOnly(1L);
        assertThat(evaluation.flaw()).contains(Evaluation.Flaw.NO_TICKETS);
    }

    @Test
    void ticketsWithoutLabelsGiveNoScore() {
        evaluation.add(resolved("low"), "", null);

        assertThat(evaluation.flaw()).contains(Evaluation.Flaw.NO_LABELS);
    }

    @Test
    void aFlawInTheLabelsShowsBeforeAnyReportIsAnswered() {
        Evaluation unanswered = new Evaluation("severity", List.of("low"), Map.of());
        unanswered.addUnanswered(null);
        assertThat(unanswered.flaw()).contains(Evaluation.Flaw.NO_LABELS);

        unanswered.addUnanswered("Low");
        unanswered.addUnanswered("Blocker");

        assertThat(unanswered.labelled()).isEqualTo(2);
        assertThat(unanswered.unmapped()).isEqualTo(Map.of("Blocker", 1L));
    }
}
