package dev.triage.ports.in;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.eval.TrialVariant;
import java.util.List;

/**
 * What a trial compares, and on how many of the ledger's reports.
 *
 * @param variants the others are set against the first
 */
public record TrialRequest(int sample, List<TrialVariant> variants, EvaluationRequest evaluation) {
    public TrialRequest {
        variants = List.copyOf(variants);
        if (sample < 1 || variants.isEmpty()) {
            throw new InvalidInput("A trial needs at least one report and one variant.");
        }
    }
}
