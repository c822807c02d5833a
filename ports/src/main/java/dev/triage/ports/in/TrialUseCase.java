package dev.triage.ports.in;

/** Compares models, instructions and examples on a sample of the ledger's reports. */
public interface TrialUseCase {
    /**
     * Changes no ticket and no task, and pays only for what no earlier trial has answered. The settings hold for every
     * variant, and the budget for all of them together. Throws {@link dev.triage.domain.InvalidInput} before anything is
     * sent if a variant cannot be used.
     */
    TrialResult run(TrialRequest request, RunSettings settings, RunListener listener);
}
