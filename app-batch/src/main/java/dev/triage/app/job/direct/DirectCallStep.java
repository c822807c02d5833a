package dev.triage.app.job.direct;

import dev.triage.app.job.JobRunner;
import dev.triage.app.job.RunClock;
import dev.triage.app.job.TriageContext;
import dev.triage.app.job.TriageStep;
import dev.triage.app.job.TriageStepBody;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.health.ConcurrencyWindow;
import dev.triage.domain.health.RunHalt;
import dev.triage.ports.Backend;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.out.OutputValidator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.step.Step;

/** Triages through a backend in this process. */
public final class DirectCallStep implements TriageStep {
    private final String backendName;
    private final RunSettings settings;
    private final Budget budget;
    private final ThreadedCallExecutor calls;
    private final ConcurrencyWindow window;
    private final RunClock clock;
    private @Nullable TriageStepBody loop;

    /** Attempts are recorded under the name of the backend. */
    public DirectCallStep(
            String backendName,
            RunSettings settings,
            Backend backend,
            OutputValidator validator,
            ConcurrencyWindow window,
            RunClock clock) {
        this.backendName = backendName;
        this.settings = settings;
        this.budget = new Budget(settings.priceList(), settings.budget());
        this.calls = new ThreadedCallExecutor(backend, validator, clock);
        this.window = window;
        this.clock = clock;
    }

    @Override
    public String backend() {
        return backendName;
    }

    @Override
    public String model() {
        return settings.model();
    }

    @Override
    public Step step(JobRunner job, TriageContext context) {
        return job.loop("triage", () -> {
            loop = new SlidingWindow(context, calls, settings.retryPolicy(), budget, window, clock);
            return loop;
        });
    }

    /** Sends other work than a run's, with no job around it. Returns why some was left undone. */
    public Optional<RunHalt> send(TriageContext context, Workload work, Budget shared) {
        SlidingWindow sliding = new SlidingWindow(context, work, calls, settings.retryPolicy(), shared, window, clock);
        while (sliding.advance()) {
            // Each turn stores some outcomes.
        }
        return sliding.halted();
    }

    @Override
    public Optional<RunHalt> halted() {
        return Optional.ofNullable(loop).flatMap(TriageStepBody::halted);
    }

    @Override
    public void close() {
        calls.close();
    }
}
