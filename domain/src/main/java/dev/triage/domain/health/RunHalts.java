package dev.triage.domain.health;

import dev.triage.domain.Resolved;
import dev.triage.domain.retry.ProbeVerdict;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Collects the reasons why a run leaves work undone, and picks the one to report. */
public final class RunHalts {
    private @Nullable RunHalt first;
    private @Nullable RunHalt shortfall;
    private @Nullable RunHalt lostWorker;

    /** Ends the run. The first cause is the one that is reported. */
    public void add(RunHalt halt) {
        if (first == null) {
            first = halt;
        }
        if (lostWorker == null && halt.cause() == RunHalt.Cause.LOST_WORKER) {
            lostWorker = halt;
        }
    }

    /** Ends the run if the result shows that no call can succeed, as with a wrong key. */
    public void checkResult(Resolved result) {
        RunHalt.by(result).ifPresent(this::add);
    }

    public void checkProbe(Resolved probe) {
        checkResult(ProbeVerdict.read(probe));
    }

    /** The budget left some reports out, but the others go on. It is reported if nothing ends the run. */
    public void addShortfall(RunHalt halt) {
        if (shortfall == null) {
            shortfall = halt;
        }
    }

    /** A partition that has spent its share of the budget leaves the others theirs. */
    public void addFromPartition(RunHalt halt) {
        if (halt.cause() == RunHalt.Cause.BUDGET) {
            addShortfall(halt);
        } else {
            add(halt);
        }
    }

    public boolean endTheRun() {
        return first != null;
    }

    /** A lost worker is always reported, since its calls may be unrecorded. */
    public Optional<RunHalt> reported() {
        if (first == null) {
            return Optional.ofNullable(shortfall);
        }
        return Optional.of(
                lostWorker == null || lostWorker.equals(first)
                        ? first
                        : new RunHalt(
                                RunHalt.Cause.LOST_WORKER, lostWorker.detail() + "; before that, " + first.headline()));
    }
}
