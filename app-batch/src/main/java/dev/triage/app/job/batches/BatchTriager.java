package dev.triage.app.job.batches;

import dev.triage.app.job.BatchJob;
import dev.triage.app.job.Triager;
import dev.triage.domain.Task;
import dev.triage.domain.health.Halt;
import dev.triage.ports.Backend;
import dev.triage.ports.Batches;
import dev.triage.ports.Validator;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.step.Step;

/** Triages through Message Batches. The direct backend serves only the probe. */
public final class BatchTriager implements Triager {
    private final Terms terms;
    private final Batches api;
    private final Backend direct;
    private final Function<Task, Validator> validators;
    private @Nullable Shift shift;

    public BatchTriager(Terms terms, Batches api, Backend direct, Function<Task, Validator> validators) {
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
    public Step step(BatchJob job, Assignment assignment) {
        return job.step("batches", () -> {
            shift = new Shift(assignment, terms, api, validators);
            return new Rounds(shift, new Prober(shift, direct));
        });
    }

    @Override
    public Optional<Halt> halted() {
        return Optional.ofNullable(shift).flatMap(Shift::halted);
    }

    @Override
    public void close() {
        api.close();
        direct.close();
    }
}
