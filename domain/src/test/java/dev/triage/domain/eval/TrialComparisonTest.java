package dev.triage.domain.eval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.FailureKind;
import dev.triage.domain.ReportText;
import dev.triage.domain.Request;
import dev.triage.domain.Resolved;
import dev.triage.domain.Task;
import dev.triage.domain.Ticket;
import dev.triage.domain.eval.TrialComparison.TicketDifference;
import dev.triage.domain.eval.TrialVariant.Instructions;
import dev.triage.domain.retry.ReportState;
import dev.triage.domain.retry.ReportStatus;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TrialComparisonTest {
    private static final List<TrialVariant> VARIANTS =
            TrialVariant.combinations(List.of("a", "b", "c", "a"), List.of(Instructions.CURRENT), List.of(0));

    final TrialComparison comparison = new TrialComparison(
            VARIANTS,
            () -> new Evaluation("severity", List.of("low", "high"), Map.of()),
            List.of("urgent", "severity"));

    @Test
    void eachVariantIsPairedWithTheFirstWhereBothHaveATicket() {
        comparison.add("t", "high", List.of(ticket("low"), ticket("high"), ticket("low")));
        comparison.add("t", "high", List.of(ticket("low"), ticket("high"), failed(FailureKind.REFUSED)));
        comparison.add("t", "low", List.of(ticket("low"), ticket("high"), ticket("low")));
        comparison.add("t", "low", List.of(TrialAnswer.notTried("K"), ticket("low"), failed(FailureKind.TIMEOUT)));
        comparison.add("t", null, List.of(ticket("low"), ticket("high"), ticket("low")));

        assertThat(comparison.reports()).isEqualTo(5);
        assertThat(comparison.field()).isEqualTo("severity");
        assertThat(comparison.scores()).map(VariantScore::variant).isEqualTo(VARIANTS);
        assertThat(comparison.scores())
                .map(score -> score.againstFirst().orElse(null))
                .containsExactly(null, new PairedTest(3, 2, 1, 2), new PairedTest(2, 0, 0, 2));
        assertThat(comparison.scores()).map(VariantScore::tickets).containsExactly(4L, 5L, 3L);
        assertThat(comparison.scores()).map(VariantScore::failures).containsExactly(0L, 0L, 2L);
        assertThat(comparison.scores()).map(score -> score.agreement().agreed()).containsExactly(1L, 3L, 1L);
    }

    @Test
    void theCostCountsOnlyReportsThatAreAnswered() {
        TrialAnswer unpriced = new TrialAnswer(ticket("low").status(), null);
        comparison.add("t", null, List.of(ticket("low"), ticket("low"), unpriced));
        comparison.add("t", null, List.of(failed(FailureKind.REFUSED), failed(FailureKind.TIMEOUT), unpriced));

        assertThat(comparison.scores().get(0).costPerThousand()).isEqualByComparingTo("3");
        assertThat(comparison.scores().get(1).costPerThousand()).isEqualByComparingTo("2");
        assertThat(comparison.scores().get(2).costPerThousand()).isNull();
    }

    @Test
    void ticketsDifferByTheirChoicesAndNotByAFailure() {
        comparison.add("same", "low", List.of(ticket("low"), ticket("LOW"), failed(FailureKind.REFUSED)));
        comparison.add("flag", "low", List.of(ticket("low"), ticket("low"), ticket("low", "true")));
        comparison.add("scored", "low", List.of(ticket("low"), ticket("high"), failed(FailureKind.REFUSED)));

        assertThat(comparison.differences())
                .containsExactly(
                        new TicketDifference("K", "scored", "severity", "low", List.of("low", "high", "")),
                        new TicketDifference("K", "flag", "urgent", null, List.of("false", "false", "true")));
    }

    @Test
    void aFailureThatIsStillToBeCorrectedIsNotFinal() {
        Resolved invalid = new Resolved.Failure(FailureKind.INVALID_OUTPUT, "why", List.of());

        assertThat(new TrialAnswer(new ReportStatus("K", ReportState.RETRYABLE, invalid), null).isFinal())
                .isFalse();
        assertThat(failed(FailureKind.INVALID_OUTPUT).isFinal()).isTrue();
    }

    @Test
    void whateverIsSentChangesTheDigest() {
        TrialVariant first = VARIANTS.get(0);
        Task task = Task.BUILT_IN;

        assertThat(List.of(
                        first.digestOf(task, "messages", Request.PROBE),
                        VARIANTS.get(1).digestOf(task, "messages", Request.PROBE),
                        first.digestOf(new Task("{}", task.instructions()), "messages", Request.PROBE),
                        first.digestOf(new Task(task.schema(), "Other."), "messages", Request.PROBE),
                        first.digestOf(task, "agent", Request.PROBE),
                        first.digestOf(task, "messages", Request.of(ReportText.of("Other", "")))))
                .doesNotHaveDuplicates();
    }

    private static TrialAnswer ticket(String severity) {
        return ticket(severity, "false");
    }

    private static TrialAnswer ticket(String severity, String urgent) {
        Ticket ticket = new Ticket("{}", Map.of("severity", severity, "urgent", urgent));
        return new TrialAnswer(ReportStatus.resolved("K", ticket), new BigDecimal("0.002"));
    }

    private static TrialAnswer failed(FailureKind kind) {
        Resolved failure = new Resolved.Failure(kind, "why", List.of());
        return new TrialAnswer(new ReportStatus("K", ReportState.FAILED, failure), new BigDecimal("0.004"));
    }
}
