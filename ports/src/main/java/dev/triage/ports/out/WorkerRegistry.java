package dev.triage.ports.out;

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

    @Override
    void close();

    /** Stays up until it is closed. */
    interface Signal extends AutoCloseable {
        @Override
        void close();
    }
}
