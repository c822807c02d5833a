package dev.triage.app.job;

import dev.triage.ports.out.JobRepositoryDatabase;
import java.util.Optional;
import org.aopalliance.intercept.MethodInterceptor;
import org.aopalliance.intercept.MethodInvocation;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.ProxyMethodInvocation;
import org.springframework.aop.framework.Advised;
import org.springframework.batch.core.Entity;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.dao.OptimisticLockingFailureException;

/** Retries the job repository's transactions, so that bookkeeping does not fail a step with paid calls in flight. */
record JobRepositoryRetry(JobRepository repository, JobRepositoryDatabase database) implements MethodInterceptor {
    /** It goes before Spring's own advice, so that each try is a new transaction. */
    static void addTo(JobRepository repository, JobRepositoryDatabase database) {
        ((Advised) repository).addAdvice(0, new JobRepositoryRetry(repository, database));
    }

    @Override
    public @Nullable Object invoke(MethodInvocation call) {
        return database.retryOnOutage(() -> proceedOnAnyVersion(call)).orElse(null);
    }

    /** The stored version differs after a commit that was cut short, and in a partition that a later run took for dead. */
    private Optional<Object> proceedOnAnyVersion(MethodInvocation call) {
        try {
            return proceed(call);
        } catch (OptimisticLockingFailureException stale) {
            Entity execution = (Entity) call.getArguments()[0];
            Entity stored = execution instanceof StepExecution
                    ? repository.getStepExecution(execution.getId())
                    : repository.getJobExecution(execution.getId());
            execution.setVersion(
                    Optional.ofNullable(stored).map(Entity::getVersion).orElseThrow(() -> stale));
            return proceed(call);
        }
    }

    private static Optional<Object> proceed(MethodInvocation call) {
        try {
            return Optional.ofNullable(
                    ((ProxyMethodInvocation) call).invocableClone().proceed());
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }
}
