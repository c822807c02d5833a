package dev.triage.app.job;

import dev.triage.domain.health.RunHalt;
import java.util.Optional;

/** The work of a triage step. It is no chunk step, since it stores outcomes while further calls are in flight. */
public interface TriageStepBody {
    /** Works until it has stored some outcomes. Returns false once there is no more to do. */
    boolean advance();

    ReportProgress progress();

    /** Why work is left undone, if any is. */
    Optional<RunHalt> halted();
}
