package dev.triage.app.job.distributed;

import dev.triage.app.job.TriageContext;
import dev.triage.app.job.TriageStep;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Task;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.retry.AttemptSetup;
import dev.triage.ports.LedgerException;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.WorkerRegistry;
import java.util.Optional;
import org.springframework.batch.core.listener.StepExecutionListener;
import org.springframework.batch.core.step.AbstractStep;
import org.springframework.batch.core.step.Step;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.integration.partition.StepExecutionRequest;
import org.springframework.batch.integration.partition.StepExecutionRequestHandler;

/**
 * Runs one partition as the step of a local run. It stops when the worker does, or when the manager closes the run
 * or takes the partition back.
 */
final class PartitionRunner implements StepExecutionListener {
    private final Worker worker;
    private final Partition partition;
    private final RunListener listener;
    private final StopSignal stop = new StopSignal();

    PartitionRunner(Worker worker, Partition partition) {
        this.worker = worker;
        this.partition = partition;
        this.listener = worker.listener();
    }

    /** Returns false if another process has the partition. */
    boolean run(StepExecutionRequest request) {
        Optional<WorkerRegistry.Signal> claim = worker.registry().claim(request.getStepExecutionId(), stop::raise);
        if (claim.isPresent()) {
            try (WorkerRegistry.Signal ignored = claim.get()) {
                runClaimed(request);
            }
        }
        return claim.isPresent();
    }

    private void runClaimed(StepExecutionRequest request) {
        String name = "Run " + partition.runId() + ", " + partition.name();
        listener.note(name + ": started.");
        StepExecution ended;
        RunSettings settings = partition.settingsOn(worker.settings());
        Task task = worker.ledger().tasks().current().orElseThrow().askingForDuplicate(settings.duplicates());
        int sharers = Math.max(1, Math.min(worker.registry().workers(), partition.of()));
        try (TriageStep triageStep = worker.steps().create(settings, task, sharers)) {
            AttemptSetup run = new AttemptSetup(
                    partition.runId(), partition.taskVersion(), task, triageStep.backend(), triageStep.model());

            var context = new TriageContext(worker.ledger(), run, partition.scope(), stop, listener);
            ended = execute(request, triageStep.step(worker.job(), context));
        } catch (InvalidInput e) {
            RunHalt halt = new RunHalt(RunHalt.Cause.SETUP, "its worker cannot start: " + e.getMessage());
            ended = execute(request, worker.job().halted(request.getStepName(), halt));
        }
        listener.note(Partition.haltOf(ended)
                .map(halt ->
                        "Run " + partition.runId() + " halted (" + halt.cause().label() + ") in " + halt.detail())
                .orElse(name + ": done."));
    }

    /** The step is on record as started by now. So either the manager waits for it, or it sees here that the run is closed. */
    @Override
    public void beforeStep(StepExecution step) {
        checkStop();
        Thread watcher = new Thread(
                () -> {
                    while (!stop.raised()) {
                        worker.clock().sleep(PollingTimeout.PAUSE);
                        checkStop();
                    }
                },
                "watch");
        watcher.setDaemon(true);
        watcher.start();
    }

    private StepExecution execute(StepExecutionRequest request, Step step) {
        ((AbstractStep) step).registerStepExecutionListener(this);
        StepExecutionRequestHandler handler = new StepExecutionRequestHandler();
        handler.setJobRepository(worker.job().repository());
        handler.setStepLocator(name -> step);
        try {
            return handler.handle(request);
        } finally {
            stop.raise();
        }
    }

    private void checkStop() {
        try {
            if (worker.stop().raised() || !worker.registry().isOpen(partition.runId())) {
                stop.raise();
            }
        } catch (LedgerException e) {
            stop.raise();
        }
    }
}
