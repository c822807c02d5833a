package dev.triage.app.job;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.Entity;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.dao.OptimisticLockingFailureException;
import org.springframework.util.ReflectionUtils;

/** A job repository whose bookkeeping does not fail a step that has paid calls in flight. */
record SteadyRepository(JobRepository target, JobRunner.Persistence persistence) implements InvocationHandler {
    static JobRepository of(JobRepository target, JobRunner.Persistence persistence) {
        return (JobRepository) Proxy.newProxyInstance(
                JobRepository.class.getClassLoader(),
                new Class<?>[] {JobRepository.class},
                new SteadyRepository(target, persistence));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments) {
        return persistence
                .retryOnOutage(() -> Optional.ofNullable(call(method, arguments == null ? new Object[0] : arguments)))
                .orElse(null);
    }

    /** A version is off after a commit that was cut short, and in a partition that a later run took for dead. */
    private @Nullable Object call(Method method, Object[] arguments) {
        try {
            return ReflectionUtils.invokeMethod(method, target, arguments);
        } catch (OptimisticLockingFailureException e) {
            Entity execution = (Entity) arguments[0];
            Entity stored = execution instanceof StepExecution
                    ? target.getStepExecution(execution.getId())
                    : target.getJobExecution(execution.getId());
            if (stored == null) {
                return null; // A full disk lost the row, and the step has that failure to tell.
            }
            execution.setVersion(requireNonNull(stored.getVersion()));
            return ReflectionUtils.invokeMethod(method, target, arguments);
        }
    }
}
