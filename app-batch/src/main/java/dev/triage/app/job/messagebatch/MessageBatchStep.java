package dev.triage.app.job.messagebatch;

import dev.triage.app.job.JobRunner;
import dev.triage.app.job.TriageStep;
import dev.triage.domain.Task;
import dev.triage.domain.health.RunHalt;
import dev.triage.ports.Backend;
import dev.triage.ports.out.MessageBatchApi;
import dev.triage.ports.out.OutputValidator;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.step.Step;

/** Triages through Message Batches. The direct backend serves only the probe. */
public final class MessageBatchStep implements TriageStep {
    private final Terms terms;
    private final MessageBatchApi api;
    private final Backend direct;
    private final Function<Task, OutputValidator> validators;
    private @Nullable Shift shift;

    public MessageBatchStep(
            Terms terms, MessageBatchApi api, Backend direct, Function<Task, OutputValidator> validators) {
        this.terms = terms;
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
        return terms.model();
    }

    @Override
    public Step step(JobRunner job, Assignment assignment) {
        return job.step("batches", () -> {
            shift = new Shift(assignment, terms, api, validators);
            return new Rounds(shift, new Prober(shift, direct));
        });
    }

    @Override
    public Optional<RunHalt> halted() {
        return Optional.ofNullable(shift).flatMap(Shift::halted);
    }

    @Override
    public void close() {
        api.close();
        direct.close();
    }
}
