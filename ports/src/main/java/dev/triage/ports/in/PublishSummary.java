package dev.triage.ports.in;

import dev.triage.domain.health.RunHalt;
import dev.triage.domain.tracker.IssueValue;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What publishing came to, in issues.
 *
 * @param reviews values that people set in the tracker, and that are now reviews
 * @param missing the values that the project lacks, each with the number of tickets that call for it
 */
public record PublishSummary(
        long changed,
        long waiting,
        long failed,
        long reviews,
        Map<IssueValue, Long> missing,
        @Nullable RunHalt halt) {}
