package dev.triage.ports.out;

import java.util.function.Supplier;

/**
 * An open ledger: the record of every report, attempt and run, and the only restart state. Each method of its parts is one
 * transaction that is on disk when it returns, or throws {@link LedgerFailure} and has changed nothing. For one thread at
 * a time.
 */
public interface Ledger extends AutoCloseable {
    RunStore runs();

    TaskStore tasks();

    IntakeStore intake();

    ReportStore reports();

    ReviewStore reviews();

    DueQueue due();

    AttemptStore attempts();

    MessageBatchStore messageBatches();

    PublicationStore publications();

    TrialStore trials();

    SimilarStore similar();

    NotificationStore notifications();

    JobRepositoryDatabase jobDatabase();

    /** Does the work, whose calls to this ledger see each other's changes, and then undoes them all. */
    <T> T rehearse(Supplier<T> work);

    @Override
    void close();
}
