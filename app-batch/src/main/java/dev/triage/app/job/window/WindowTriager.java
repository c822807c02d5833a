package dev.triage.app.job.window;

import dev.triage.app.job.BatchJob;
import dev.triage.app.job.Triager;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.health.Halt;
import dev.triage.domain.health.Window;
import dev.triage.domain.next.Policy;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.step.Step;

/** Triages through a backend in this process. */
public final class WindowTriager implements Triager {
    private final String backend;
    private final String model;
    private final ThreadedCalls calls;
    private final Policy policy;
    private final Budget budget;
    private final Window window;
    private @Nullable SlidingWindow sliding;

    public WindowTriager(
            String backend, String model, ThreadedCalls calls, Policy policy, Budget budget, Window window) {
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
    public Step step(BatchJob job, Assignment assignment) {
        return job.step("triage", () -> {
            sliding = new SlidingWindow(assignment, calls, policy, budget, window, Math::random);
            return sliding;
        });
    }

    @Override
    public Optional<Halt> halted() {
        return Optional.ofNullable(sliding).flatMap(SlidingWindow::halted);
    }

    @Override
    public void close() {
        calls.close();
    }
}
