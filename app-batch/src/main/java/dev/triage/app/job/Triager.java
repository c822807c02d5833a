package dev.triage.app.job;

import dev.triage.domain.health.Halt;
import dev.triage.domain.next.Run;
import dev.triage.ports.Ledger;
import dev.triage.ports.Scope;
import java.util.Optional;
import org.springframework.batch.core.step.Step;

/** One way to take due reports to outcomes: the job's second step. */
public interface Triager extends AutoCloseable {

    /** The names of the backend and the model, as attempts record them. */
    String backend();

    String model();

    /** The ledger is ready for the step only once the step runs. */
    Step step(BatchJob job, Assignment assignment);

    /** Why the step left work undone, if it did. */
    Optional<Halt> halted();

    @Override
    void close();

    record Assignment(Ledger ledger, Run run, Scope scope, StopSignal stop, RunListener listener) {}
}
