package dev.triage.app.job;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.dao.OptimisticLockingFailureException;
import org.springframework.util.ReflectionUtils;

/** A job repository whose bookkeeping does not fail a step that has paid calls in flight. */
record SteadyRepository(JobRepository target, BatchJob.Persistence persistence) implements InvocationHandler {
    static JobRepository of(JobRepository target, BatchJob.Persistence persistence) {
        return (JobRepository) Proxy.newProxyInstance(
                JobRepository.class.getClassLoader(),
                new Class<?>[] {JobRepository.class},
                new SteadyRepository(target, persistence));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments) {
        return persistence
                .outlast(() -> Optional.ofNullable(call(method, arguments == null ? new Object[0] : arguments)))
                .orElse(null);
    }

    /** A version is off after a commit that was cut short, and in a partition that a later run took for dead. */
    private @Nullable Object call(Method method, Object[] arguments) {
        try {
            return ReflectionUtils.invokeMethod(method, target, arguments);
        } catch (OptimisticLockingFailureException e) {
            Object execution = arguments[0];
            if (execution instanceof StepExecution step) {
                step.setVersion(requireNonNull(
                        requireNonNull(target.getStepExecution(step.getId())).getVersion()));
            } else if (execution instanceof JobExecution job) {
                job.setVersion(requireNonNull(
                        requireNonNull(target.getJobExecution(job.getId())).getVersion()));
            }
            return ReflectionUtils.invokeMethod(method, target, arguments);
        }
    }
}
