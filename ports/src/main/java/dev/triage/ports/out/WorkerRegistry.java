package dev.triage.ports.out;

import java.util.Optional;

/**
 * How the processes that share a ledger know of each other. What a process shows here ends with it, so nothing has to
 * expire. Safe to call from many threads.
 */
public interface WorkerRegistry extends AutoCloseable {
    /** Counts this process among the {@link #workers}. It needs no ledger yet. */
    Signal enlist();

    int workers();

    /** Lets workers spend on the run. */
    Signal open(long runId);

    /** False once the run's manager has closed it, or has died. */
    boolean isOpen(long runId);

    /**
     * Shows that this process works on a partition's step. Empty if another does, or has revoked it.
     *
     * @param onLoss is run if the manager revokes the claim while this process is cut off
     */
    Optional<Signal> claim(long stepId, Runnable onLoss);

    boolean isClaimed(long stepId);

    /** Keeps anyone from claiming the step, until this registry is closed. False if it is claimed. */
    boolean revoke(long stepId);

    @Override
    void close();

    /** Stays up until it is closed. */
    interface Signal extends AutoCloseable {
        @Override
        void close();
    }
}
