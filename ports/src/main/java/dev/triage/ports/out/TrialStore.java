package dev.triage.ports.out;

import dev.triage.domain.eval.TrialAnswer;
import dev.triage.domain.eval.TrialVariant;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.AttemptSetup;
import dev.triage.domain.retry.DueReport;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The ledger's record of trials. It moves no report. A question is named by its {@link TrialVariant#digestOf digest}. */
public interface TrialStore {
    /** The report's current text, with no history. Empty if the text is gone. */
    Optional<DueReport> report(long reportId);

    /** What the calls for this question have come to so far. */
    TrialAnswer answer(long reportId, String key, long question);

    /** Returns the variant's id. */
    long addVariant(AttemptSetup run, TrialVariant variant);

    /** Stores the calls, and counts their cost on their run. */
    void record(long variantId, List<AttemptOutcome> outcomes, Map<Long, Long> questionByReport);
}
