package dev.triage.ports.audit;

import dev.triage.domain.FailureKind;
import dev.triage.domain.publish.PublishState;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that happened to one report. Each list is oldest first. */
public record ReportHistory(
        ReportEntry report,
        List<RevisionEntry> revisions,
        List<AttemptEntry> attempts,
        List<ActionEntry> actions,
        PublishState publishState,
        List<PublicationEntry> publications) {

    public record RevisionEntry(int number, long runId, String title, String body, String details) {}

    /** An attempt. Its kind is null for a success. */
    public record AttemptEntry(
            long id,
            int revision,
            long runId,
            int taskVersion,
            String purpose,
            String backend,
            String model,
            Instant startedAt,
            Duration duration,
            @Nullable FailureKind kind,
            @Nullable String reason,
            @Nullable String subtype,
            List<String> errors,
            @Nullable String rawOutput,
            @Nullable Long inputTokens,
            @Nullable Long outputTokens,
            @Nullable BigDecimal cost,
            @Nullable String requestId) {}

    public record ActionEntry(
            String action,
            String detail,
            String actor,
            Instant at,
            @Nullable String note) {}
}
