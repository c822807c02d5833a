package dev.triage.app.job.direct;

import dev.triage.app.job.JobRunner;
import dev.triage.app.job.TriageStep;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.health.ConcurrencyWindow;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.retry.RetryPolicy;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.step.Step;

/** Triages through a backend in this process. */
public final class DirectCallStep implements TriageStep {
    private final String backend;
    private final String model;
    private final ThreadedCalls calls;
    private final RetryPolicy policy;
    private final Budget budget;
    private final ConcurrencyWindow window;
    private @Nullable SlidingWindow sliding;

    public DirectCallStep(
            String backend,
            String model,
            ThreadedCalls calls,
            RetryPolicy policy,
            Budget budget,
            ConcurrencyWindow window) {
        this.backend = backend;
        this.model = model;
        this.calls = calls;
        this.policy = policy;
        this.budget = budget;
        this.window = window;
    }

    @Override
    public String backend() {
        return backend;
    }

    @Override
    public String model() {
        return model;
    }

    @Override
    public Step step(JobRunner job, Assignment assignment) {
        return job.step("triage", () -> {
            sliding = new SlidingWindow(assignment, calls, policy, budget, window, Math::random);
            return sliding;
        });
    }

    @Override
    public Optional<RunHalt> halted() {
        return Optional.ofNullable(sliding).flatMap(SlidingWindow::halted);
    }

    @Override
    public void close() {
        calls.close();
    }
}
