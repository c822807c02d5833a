package dev.triage.app.job.messagebatch;

import dev.triage.app.job.JobRunner;
import dev.triage.app.job.RunClock;
import dev.triage.app.job.TriageContext;
import dev.triage.app.job.TriageStep;
import dev.triage.app.job.TriageStepBody;
import dev.triage.domain.Task;
import dev.triage.domain.health.RunHalt;
import dev.triage.ports.Backend;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.out.MessageBatchApi;
import dev.triage.ports.out.OutputValidator;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.step.Step;

/** Triages through Message Batches. The direct backend serves only the probe. */
public final class MessageBatchStep implements TriageStep {
    private final RunSettings settings;
    private final MessageBatchMode mode;
    private final RunClock clock;
    private final MessageBatchApi api;
    private final Backend direct;
    private final Function<Task, OutputValidator> validators;
    private @Nullable TriageStepBody loop;

    public MessageBatchStep(
            RunSettings settings,
            MessageBatchMode mode,
            MessageBatchApi api,
            Backend direct,
            Function<Task, OutputValidator> validators,
            RunClock clock) {
        this.settings = settings;
        this.mode = mode;
        this.clock = clock;
        this.api = api;
        this.direct = direct;
        this.validators = validators;
    }

    @Override
    public String backend() {
        return "batches";
    }

    @Override
    public String model() {
        return settings.model();
    }

    @Override
    public Step step(JobRunner job, TriageContext context) {
        return job.loop("batches", () -> start(context));
    }

    /** The step's work, without Spring Batch around it. */
    public TriageStepBody start(TriageContext context) {
        MessageBatchRun run = new MessageBatchRun(context, settings, mode, api, validators, clock);
        loop = new MessageBatchLoop(run, new ProbeSender(run, direct));
        return loop;
    }

    @Override
    public Optional<RunHalt> halted() {
        return Optional.ofNullable(loop).flatMap(TriageStepBody::halted);
    }

    @Override
    public void close() {
        api.close();
        direct.close();
    }
}
