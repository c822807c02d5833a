package dev.triage.db.ledger;

import dev.triage.db.intake.JdbcIntakeStore;
import dev.triage.db.jdbc.LockedDatabase;
import dev.triage.db.jdbc.Transactions;
import dev.triage.db.publish.JdbcPublicationStore;
import dev.triage.db.review.JdbcReviewStore;
import dev.triage.db.similar.JdbcSimilarStore;
import dev.triage.ports.out.AttemptStore;
import dev.triage.ports.out.DueQueue;
import dev.triage.ports.out.IntakeStore;
import dev.triage.ports.out.JobRepositoryDatabase;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.MessageBatchStore;
import dev.triage.ports.out.NotificationStore;
import dev.triage.ports.out.PublicationStore;
import dev.triage.ports.out.ReportStore;
import dev.triage.ports.out.ReviewStore;
import dev.triage.ports.out.RunStore;
import dev.triage.ports.out.SimilarStore;
import dev.triage.ports.out.TaskStore;
import dev.triage.ports.out.TrialStore;
import java.time.InstantSource;
import java.util.function.Supplier;

/** Builds the stores of an open ledger. They hold no state, and share its transactions. */
public final class JdbcLedger implements Ledger {
    private final LockedDatabase database;
    private final Transactions transactions;
    private final String actor;
    private final InstantSource clock;

    /** Runs and actions are recorded under the actor's name. */
    public JdbcLedger(LockedDatabase database, String actor, InstantSource clock) {
        this.database = database;
        this.transactions = new Transactions(database);
        this.actor = actor;
        this.clock = clock;
    }

    @Override
    public RunStore runs() {
        return new JdbcRunStore(transactions, actor, clock);
    }

    @Override
    public TaskStore tasks() {
        return new JdbcTaskStore(transactions, actor, clock);
    }

    @Override
    public IntakeStore intake() {
        return new JdbcIntakeStore(transactions);
    }

    @Override
    public ReportStore reports() {
        return new JdbcReportStore(transactions, database, actor, clock);
    }

    @Override
    public ReviewStore reviews() {
        return JdbcReviewStore.within(transactions);
    }

    @Override
    public DueQueue due() {
        return new JdbcDueQueue(transactions, database);
    }

    @Override
    public AttemptStore attempts() {
        return new JdbcAttemptStore(transactions);
    }

    @Override
    public MessageBatchStore messageBatches() {
        return new JdbcMessageBatchStore(transactions, clock);
    }

    @Override
    public SimilarStore similar() {
        return new JdbcSimilarStore(transactions);
    }

    @Override
    public TrialStore trials() {
        return new JdbcTrialStore(transactions);
    }

    @Override
    public PublicationStore publications() {
        return new JdbcPublicationStore(transactions, clock);
    }

    @Override
    public NotificationStore notifications() {
        return new JdbcNotificationStore(transactions);
    }

    @Override
    public JobRepositoryDatabase jobDatabase() {
        return database;
    }

    @Override
    public <T> T rehearse(Supplier<T> work) {
        return transactions.rollBack(work);
    }

    @Override
    public void close() {
        database.close();
    }
}
