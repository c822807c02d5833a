package dev.triage.app.job.distributed;

import dev.triage.app.job.StepHalts;
import dev.triage.domain.health.RunHalt;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.out.DueScope;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.ExitStatus;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.infrastructure.item.ExecutionContext;
import tools.jackson.databind.json.JsonMapper;

/** One worker's part of a run. It goes out in its step's context, and a halt comes back as that step's exit status. */
record Partition(long runId, int taskVersion, int number, int of, DueScope scope, RunSettings settings) {
    private static final String KEY = "partition";

    private static final MathContext NEVER_UP = new MathContext(12, RoundingMode.DOWN);

    /** The settings that the manager decides for a worker. They are stored, so only those named here travel. */
    static RunSettings shareOf(RunSettings run, int partitions) {

        BigDecimal budget = run.budget();
        return RunSettings.builder()
                .backend(run.backend())
                .model(run.model())
                .timeout(run.timeout())
                .tries(run.tries())
                .maxAttempts(run.maxAttempts())
                .corrections(run.corrections())
                .patience(run.patience())
                .duplicates(run.duplicates())
                .waitsOutOutages(run.waitsOutOutages())
                .prices(run.prices())
                .budget(budget == null ? null : budget.divide(BigDecimal.valueOf(partitions), NEVER_UP))
                .build();
    }

    /** The manager's settings, with those that belong to the worker's machine. */
    RunSettings settingsOn(RunSettings worker) {
        return settings.toBuilder()
                .concurrency(worker.concurrency())
                .claude(worker.claude())
                .passEnv(worker.passEnv())
                .build();
    }

    static Partition in(StepExecution step) {
        return JsonMapper.shared().readValue(step.getExecutionContext().getString(KEY), Partition.class);
    }

    ExecutionContext asContext() {
        return new ExecutionContext(Map.of(KEY, JsonMapper.shared().writeValueAsString(this)));
    }

    Partition withBudget(@Nullable BigDecimal budget) {
        return new Partition(
                runId,
                taskVersion,
                number,
                of,
                scope,
                settings.toBuilder().budget(budget).build());
    }

    /** Why a partition that has ended left work undone. */
    static Optional<RunHalt> haltOf(StepExecution step) {
        ExitStatus exit = step.getExitStatus();
        if (step.getStatus().isUnsuccessful()) {
            String why = exit.getExitDescription().lines().findFirst().orElse("no reason was stored");
            return Optional.of(new RunHalt(RunHalt.Cause.LOST_WORKER, in(step).name() + " failed: " + why));
        }
        return StepHalts.in(exit).map(halt -> new RunHalt(halt.cause(), in(step).name() + ": " + halt.detail()));
    }

    String name() {
        return "partition " + number + " of " + of;
    }
}
