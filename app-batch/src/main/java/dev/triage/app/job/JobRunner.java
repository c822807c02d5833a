package dev.triage.app.job;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.health.RunHalt;
import dev.triage.ports.LedgerException;
import dev.triage.ports.out.JobRepositoryDatabase;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.batch.core.configuration.support.MapJobRegistry;
import org.springframework.batch.core.job.Job;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.job.builder.JobBuilder;
import org.springframework.batch.core.job.builder.SimpleJobBuilder;
import org.springframework.batch.core.job.parameters.JobParameters;
import org.springframework.batch.core.job.parameters.JobParametersBuilder;
import org.springframework.batch.core.launch.support.TaskExecutorJobOperator;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.repository.support.JdbcJobRepositoryFactoryBean;
import org.springframework.batch.core.step.Step;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.core.step.builder.StepBuilder;
import org.springframework.batch.infrastructure.item.ExecutionContext;
import org.springframework.batch.infrastructure.repeat.RepeatStatus;
import org.springframework.batch.infrastructure.support.transaction.ResourcelessTransactionManager;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.util.function.SingletonSupplier;

/** Spring Batch with its repository in the ledger's database. It is wired by hand: a context would double the start-up. */
public final class JobRunner {
    private static final String NAME = "triage";

    private final JobRepositoryDatabase database;

    /** The ledger makes its own transactions. A step's would only hold a connection while the model thinks. */
    private final PlatformTransactionManager transactions = new ResourcelessTransactionManager();

    private final JobExecutionIds ids;
    private final JobRepository repository;
    private final TaskExecutorJobOperator operator = new TaskExecutorJobOperator();

    public JobRunner(JobRepositoryDatabase database) {
        this.database = database;
        this.ids = new JobExecutionIds(database.dataSource());
        try {
            JdbcJobRepositoryFactoryBean factory = new JdbcJobRepositoryFactoryBean();
            factory.setDataSource(database.dataSource());
            factory.setTransactionManager(new JdbcTransactionManager(database.dataSource()));
            factory.setIncrementerFactory(ids);
            factory.afterPropertiesSet();
            this.repository = factory.getObject();
            JobRepositoryRetry.addTo(repository, database);
            operator.setJobRepository(repository);
            operator.setJobRegistry(new MapJobRegistry());
            operator.afterPropertiesSet();
        } catch (Exception e) {
            throw database.failure(e);
        }
    }

    public JobRepository repository() {
        return repository;
    }

    public DataSource database() {
        return database.dataSource();
    }

    /** For other Spring parts on the same database, whose failures need the same patience and wording. */
    public <T> T retryOnOutage(Supplier<T> transaction) {
        try {
            return database.retryOnOutage(transaction);
        } catch (RuntimeException e) {
            throw unwrapped(e);
        }
    }

    /**
     * The loop is made when the step starts. The step's read count is the reports that it started on, and its write
     * count is those that it settled.
     */
    public Step loop(String name, Supplier<TriageStepBody> newLoop) {
        SingletonSupplier<TriageStepBody> loop = SingletonSupplier.of(newLoop);
        return new StepBuilder(name, repository)
                .tasklet(
                        (contribution, context) -> {
                            boolean more = loop.obtain().advance();
                            ReportProgress progress = loop.obtain().progress();
                            StepExecution step = contribution.getStepExecution();
                            for (long read = step.getReadCount(); read < progress.started(); read++) {
                                contribution.incrementReadCount();
                            }
                            contribution.incrementWriteCount(progress.settled() - step.getWriteCount());
                            if (!more) { // A listener's exit status would be stored only after the step has been seen
                                // to end.
                                loop.obtain().halted().map(StepHalts::exitBy).ifPresent(contribution::setExitStatus);
                            }
                            return RepeatStatus.continueIf(more);
                        },
                        transactions)
                .build();
    }

    /** A step that only ends, with this halt. */
    public Step halted(String name, RunHalt halt) {
        return new StepBuilder(name, repository)
                .tasklet(
                        (contribution, context) -> {
                            contribution.setExitStatus(StepHalts.exitBy(halt));
                            return RepeatStatus.FINISHED;
                        },
                        transactions)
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
    public void run(long runId, List<Step> steps) {
        try {
            repository.findRunningJobExecutions(NAME).forEach(operator::recover);
            SimpleJobBuilder job = new JobBuilder(NAME, repository).start(steps.get(0));
            steps.subList(1, steps.size()).forEach(job::next);
            JobParameters parameters =
                    new JobParametersBuilder().addLong("run", runId).toJobParameters();
            execute(
                    job.build(),
                    repository.createJobExecution(
                            repository.createJobInstance(NAME, parameters), parameters, new ExecutionContext()));
        } catch (RuntimeException e) {
            throw unwrapped(e);
        } finally {
            ids.release();
        }
    }

    /**
     * Throws the earliest failure, since later ones follow from it: a full disk also loses Spring Batch's rows. A job
     * operator would throw the last one, and keep the execution to itself.
     */
    private void execute(Job job, JobExecution execution) {
        try {
            job.execute(execution);
        } catch (Exception e) {
            execution.addFailureException(e);
        }
        List<Throwable> failures = new ArrayList<>();
        execution.getStepExecutions().forEach(step -> failures.addAll(step.getFailureExceptions()));
        failures.addAll(execution.getFailureExceptions());
        if (!failures.isEmpty()) {
            throw unwrapped(failures.get(0));
        }
        if (execution.getStatus().isUnsuccessful()) {
            throw new IllegalStateException("the job ended as " + execution.getStatus());
        }
    }

    private RuntimeException unwrapped(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof LedgerException || cause instanceof InvalidInput) {
                return (RuntimeException) cause;
            }
            if (cause instanceof SQLException) {
                return database.failure(cause);
            }
        }
        Throwable root = NestedExceptionUtils.getMostSpecificCause(failure);
        if (root instanceof Error error) {
            throw error;
        }
        return root instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(root);
    }
}
