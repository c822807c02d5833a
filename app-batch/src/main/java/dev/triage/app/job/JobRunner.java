package dev.triage.app.job;

import dev.triage.domain.InvalidInput;
import dev.triage.ports.LedgerFailure;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.batch.core.configuration.support.MapJobRegistry;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.job.JobExecutionException;
import org.springframework.batch.core.job.builder.JobBuilder;
import org.springframework.batch.core.job.builder.SimpleJobBuilder;
import org.springframework.batch.core.job.parameters.JobParametersBuilder;
import org.springframework.batch.core.launch.support.TaskExecutorJobOperator;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.repository.support.JdbcJobRepositoryFactoryBean;
import org.springframework.batch.core.step.Step;
import org.springframework.batch.core.step.builder.StepBuilder;
import org.springframework.batch.infrastructure.repeat.RepeatStatus;
import org.springframework.batch.infrastructure.support.transaction.ResourcelessTransactionManager;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.util.function.SingletonSupplier;

/** Spring Batch with its repository in the ledger's database. It is wired by hand: a context would double the start-up. */
public final class JobRunner {
    private static final String NAME = "triage";

    private final DataSource database;
    private final Persistence persistence;
    private final Function<Throwable, LedgerFailure> databaseFailure;

    /** The ledger makes its own transactions. A step's would only hold a connection while the model thinks. */
    private final PlatformTransactionManager transactions = new ResourcelessTransactionManager();

    private final JobRepository repository;
    private final TaskExecutorJobOperator operator = new TaskExecutorJobOperator();

    /** Starts a transaction over when the database was away for a moment. */
    public interface Persistence {
        <T> T retryOnOutage(Supplier<T> transaction);
    }

    public JobRunner(DataSource database, Persistence persistence, Function<Throwable, LedgerFailure> databaseFailure) {
        this.database = database;
        this.persistence = persistence;
        this.databaseFailure = databaseFailure;
        try {
            JdbcJobRepositoryFactoryBean factory = new JdbcJobRepositoryFactoryBean();
            factory.setDataSource(database);
            factory.setTransactionManager(new JdbcTransactionManager(database));
            factory.afterPropertiesSet();
            this.repository = SteadyRepository.of(factory.getObject(), persistence);
            operator.setJobRepository(repository);
            operator.setJobRegistry(new MapJobRegistry());
            operator.afterPropertiesSet();
        } catch (Exception e) {
            throw databaseFailure.apply(e);
        }
    }

    public JobRepository repository() {
        return repository;
    }

    public DataSource database() {
        return database;
    }

    /** For other Spring parts on the same database, whose failures need the same patience and wording. */
    public <T> T retryOnOutage(Supplier<T> transaction) {
        try {
            return persistence.retryOnOutage(transaction);
        } catch (RuntimeException e) {
            throw unwrapped(e);
        }
    }

    /** The work is made when the step starts. To Spring Batch each of our chunks is one item, so it counts chunks. */
    public <T> Step step(String name, Supplier<ChunkedWork<T>> work) {
        SingletonSupplier<ChunkedWork<T>> chunks = SingletonSupplier.of(work);
        return new StepBuilder(name, repository)
                .<List<T>, List<T>>chunk(1)
                .transactionManager(transactions)
                .reader(() -> {
                    List<T> chunk = chunks.obtain().read();
                    return chunk.isEmpty() ? null : chunk;
                })
                .writer(items -> items.forEach(chunks.obtain()::write))
                .build();
    }

    public Step tasklet(String name, Runnable work) {
        return new StepBuilder(name, repository)
                .tasklet(
                        (contribution, context) -> {
                            work.run();
                            return RepeatStatus.FINISHED;
                        },
                        transactions)
                .build();
    }

    /** Closes any execution whose process died, and runs the steps as a new job instance. Throws what a step threw. */
    void run(long runId, List<Step> steps) {
        try {
            repository.findRunningJobExecutions(NAME).forEach(operator::recover);
            SimpleJobBuilder job = new JobBuilder(NAME, repository).start(steps.get(0));
            steps.subList(1, steps.size()).forEach(job::next);
            JobExecution execution = operator.start(
                    job.build(),
                    new JobParametersBuilder().addLong("run", runId).toJobParameters());
            for (Throwable failure : execution.getAllFailureExceptions()) {
                throw unwrapped(failure);
            }
            if (execution.getStatus().isUnsuccessful()) {
                throw new IllegalStateException("the job ended as " + execution.getStatus());
            }
        } catch (JobExecutionException | RuntimeException e) {
            throw unwrapped(e);
        }
    }

    private RuntimeException unwrapped(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof LedgerFailure || cause instanceof InvalidInput) {
                return (RuntimeException) cause;
            }
            if (cause instanceof SQLException) {
                return databaseFailure.apply(cause);
            }
        }
        Throwable root = NestedExceptionUtils.getMostSpecificCause(failure);
        if (root instanceof Error error) {
            throw error;
        }
        return root instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(root);
    }
}
