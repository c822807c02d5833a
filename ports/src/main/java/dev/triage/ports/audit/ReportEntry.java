package dev.triage.ports.audit;

import dev.triage.domain.intake.TrackerFacts;
import dev.triage.domain.retry.ReportStatus;
import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A report with its current text.
 *
 * @param model that gave its last ticket
 * @param attempts and {@code cost} cover all its revisions
 * @param labels what people decided about it, such as its priority
 * @param facts its status in its tracker, its creation time, and whether it is closed or confidential
 */
public record ReportEntry(
        long id,
        ReportStatus status,
        String title,
        @Nullable String url,
        String origin,
        int revision,
        boolean stale,
        @Nullable String model,
        long attempts,
        @Nullable BigDecimal cost,
        Map<String, String> labels,
        TrackerFacts facts) {}
