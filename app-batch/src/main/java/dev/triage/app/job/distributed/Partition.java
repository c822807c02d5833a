package dev.triage.app.job.distributed;

import dev.triage.domain.health.RunHalt;
import dev.triage.ports.out.DueScope;
import java.util.Map;
import java.util.Optional;
import org.springframework.batch.core.ExitStatus;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.infrastructure.item.ExecutionContext;
import tools.jackson.databind.json.JsonMapper;

/** One worker's part of a run. It goes out in its step's context, and a halt comes back as that step's exit status. */
record Partition(long runId, int taskVersion, int number, int of, DueScope scope, Plan plan) {
    private static final String KEY = "partition";
    private static final String HALTED = "HALTED_";

    static Partition in(StepExecution step) {
        return JsonMapper.shared().readValue(step.getExecutionContext().getString(KEY), Partition.class);
    }

    ExecutionContext asContext() {
        return new ExecutionContext(Map.of(KEY, JsonMapper.shared().writeValueAsString(this)));
    }

    static ExitStatus exitBy(RunHalt halt) {
        return new ExitStatus(HALTED + halt.cause().name(), halt.detail());
    }

    /** Why a partition that has ended left work undone. */
    static Optional<RunHalt> haltOf(StepExecution step) {
        ExitStatus exit = step.getExitStatus();
        if (step.getStatus().isUnsuccessful()) {
            String why = exit.getExitDescription().lines().findFirst().orElse("no reason was stored");
            return Optional.of(new RunHalt(RunHalt.Cause.LOST_WORKER, in(step).name() + " failed: " + why));
        }
        return Optional.of(exit.getExitCode())
                .filter(code -> code.startsWith(HALTED))
                .map(code -> RunHalt.Cause.valueOf(code.substring(HALTED.length())))
                .map(cause -> new RunHalt(cause, in(step).name() + ": " + exit.getExitDescription()));
    }

    String name() {
        return "partition " + number + " of " + of;
    }
}
