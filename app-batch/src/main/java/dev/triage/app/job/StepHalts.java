package dev.triage.app.job;

import dev.triage.domain.health.RunHalt;
import java.util.Optional;
import org.springframework.batch.core.ExitStatus;

/** A halt as a step's exit status, which is how a worker's halt reaches its manager. */
public final class StepHalts {
    private static final String HALTED = "HALTED_";

    private StepHalts() {}

    static ExitStatus exitBy(RunHalt halt) {
        return new ExitStatus(HALTED + halt.cause().name(), halt.detail());
    }

    public static Optional<RunHalt> in(ExitStatus exit) {
        return Optional.of(exit.getExitCode())
                .filter(code -> code.startsWith(HALTED))
                .map(code ->
                        new RunHalt(RunHalt.Cause.valueOf(code.substring(HALTED.length())), exit.getExitDescription()));
    }
}
