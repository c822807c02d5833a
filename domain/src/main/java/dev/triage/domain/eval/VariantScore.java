package dev.triage.domain.eval;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How one variant of a trial did on the sample. */
public final class VariantScore {
    private final TrialVariant variant;
    private final Evaluation evaluation;
    private PairedTest againstFirst;
    private long tickets;
    private long failures;
    private long priced;
    private BigDecimal cost = BigDecimal.ZERO;

    VariantScore(TrialVariant variant, Evaluation evaluation, int comparisons) {
        this.variant = variant;
        this.evaluation = evaluation;
        this.againstFirst = new PairedTest(0, 0, 0, comparisons);
    }

    /** Returns whether the ticket agrees with the label, if there are both. */
    Optional<Boolean> add(TrialAnswer answer, String title, @Nullable String label) {
        if (answer.status().ticket() != null) {
            tickets++;
        } else if (answer.status().kind() != null) {
            failures++;
        }
        if (answer.isFinal() && answer.cost() != null) {
            priced++;
            cost = cost.add(answer.cost());
        }
        return evaluation.add(answer.status(), title, label);
    }

    void addPair(boolean firstAgrees, boolean thisAgrees) {
        againstFirst = againstFirst.and(firstAgrees, thisAgrees);
    }

    public TrialVariant variant() {
        return variant;
    }

    public LabelAgreement agreement() {
        return evaluation.agreement();
    }

    /** Empty for the first variant, and where no labelled report has a ticket from both. */
    public Optional<PairedTest> againstFirst() {
        return Optional.of(againstFirst).filter(test -> test.pairs() > 0);
    }

    public long tickets() {
        return tickets;
    }

    /** Reports that were tried and have no ticket. */
    public long failures() {
        return failures;
    }

    /** In US dollars, with corrections and retries, whichever trial paid. Null when no cost is known. */
    public @Nullable BigDecimal costPerThousand() {
        return priced == 0 ? null : cost.movePointRight(3).divide(BigDecimal.valueOf(priced), MathContext.DECIMAL64);
    }
}
