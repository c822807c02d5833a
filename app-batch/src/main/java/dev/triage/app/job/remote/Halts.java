package dev.triage.app.job.remote;

import dev.triage.domain.health.Halt;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/** The halts of a run's partitions, and the manager's own. */
final class Halts {
    private final Set<Halt> all = new LinkedHashSet<>();

    void add(Halt halt) {
        all.add(halt);
    }

    /** One partition that has spent its share of the budget leaves the others theirs. */
    boolean endTheRun() {
        return all.stream().anyMatch(halt -> halt.cause() != Halt.Cause.BUDGET);
    }

    /** The first that ended the run. But a lost worker must be told in any case: its calls may be unrecorded. */
    Optional<Halt> gravest() {
        Optional<Halt> first = all.stream().min(Comparator.comparing(halt -> halt.cause() == Halt.Cause.BUDGET));
        Optional<Halt> lost = all.stream()
                .filter(halt -> halt.cause() == Halt.Cause.LOST_WORKER)
                .findFirst();
        if (lost.isEmpty() || lost.equals(first)) {
            return first;
        }
        return Optional.of(new Halt(
                Halt.Cause.LOST_WORKER,
                lost.get().detail() + "; before that, " + first.orElseThrow().headline()));
    }
}
