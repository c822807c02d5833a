package dev.triage.ports.audit;

import dev.triage.domain.health.RunOutcome;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether the runs are doing their work, for a monitor. A report that failed is no fault of its run.
 *
 * @param last the last run or retry that has ended or was lost
 * @param problems the files and records that it could not read
 * @param running one that has started since
 */
public record RunCheck(
        @Nullable RunEntry last, long problems, @Nullable RunEntry running) {
    /** What went wrong in the last run, in sentences. */
    public List<String> faults() {
        List<String> faults = new ArrayList<>();
        if (last != null && last.outcome() != RunOutcome.COMPLETED) {
            faults.add("Run " + last.id() + (last.outcome() == RunOutcome.HALTED ? " " : " was ")
                    + last.outcome().label() + (last.message() == null ? "." : ": " + last.message()));
        }
        if (last != null && problems > 0) {
            faults.add("Run " + last.id() + " could not read all of its input. Files or records not read: " + problems
                    + ".");
        }
        return faults;
    }

    /** The {@link #faults()}, and one more unless a run has started or ended within {@code maxAge}. */
    public List<String> faults(Duration maxAge, Instant now) {
        List<String> faults = faults();
        RunEntry newest = running != null ? running : last;
        if (newest == null) {
            faults.add("There has been no run.");
        } else if (newest.lastSeenAt().plus(maxAge).isBefore(now)) {
            faults.add("Run " + newest.id() + " is too old: it " + (newest.endedAt() == null ? "started" : "ended")
                    + " at " + newest.lastSeenAt().truncatedTo(ChronoUnit.SECONDS) + ".");
        }
        return faults;
    }
}
