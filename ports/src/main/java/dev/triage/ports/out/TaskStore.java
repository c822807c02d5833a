package dev.triage.ports.out;

import dev.triage.domain.Task;
import java.util.Optional;

/** The ledger's versions of the task. */
public interface TaskStore {
    /** The task in force, unless no run has set one. */
    Optional<Task> current();

    /**
     * Makes this the task in force. If that is a change, it gets a new version and reopens the validation failures.
     *
     * @return its version
     */
    int adopt(Task task, long runId);
}
