package dev.triage.app.job.distributed;

import dev.triage.domain.health.RunHalt;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/** The halts of a run's partitions, and the manager's own. */
final class Halts {
    private final Set<RunHalt> all = new LinkedHashSet<>();

    void add(RunHalt halt) {
        all.add(halt);
    }

    /** One partition that has spent its share of the budget leaves the others theirs. */
    boolean endTheRun() {
        return all.stream().anyMatch(halt -> halt.cause() != RunHalt.Cause.BUDGET);
    }

    /** The first that ended the run. But a lost worker must be told in any case: its calls may be unrecorded. */
    Optional<RunHalt> gravest() {
        Optional<RunHalt> first = all.stream().min(Comparator.comparing(halt -> halt.cause() == RunHalt.Cause.BUDGET));
        Optional<RunHalt> lost = all.stream()
                .filter(halt -> halt.cause() == RunHalt.Cause.LOST_WORKER)
                .findFirst();
        if (lost.isEmpty() || lost.equals(first)) {
            return first;
        }
        return Optional.of(new RunHalt(
                RunHalt.Cause.LOST_WORKER,
                lost.get().detail() + "; before that, " + first.orElseThrow().headline()));
    }
}
