package dev.triage.app.job;

import dev.triage.domain.health.RunHalt;
import java.util.Optional;
import org.springframework.batch.core.step.Step;

/** One way to take due reports to outcomes: the job's second step. */
public interface TriageStep extends AutoCloseable {

    /** The names of the backend and the model, as attempts record them. */
    String backend();

    String model();

    /** The ledger is ready for the step only once the step runs. */
    Step step(JobRunner job, TriageContext context);

    /** Why the step left work undone, if it did. */
    Optional<RunHalt> halted();

    @Override
    void close();
}
