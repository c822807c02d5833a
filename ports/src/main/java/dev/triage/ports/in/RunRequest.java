package dev.triage.ports.in;

import dev.triage.domain.InvalidInput;
import dev.triage.ports.ReportFilter;
import org.jspecify.annotations.Nullable;

/**
 * What a run reads, and which reports it works on.
 *
 * @param input null when there is nothing to read
 * @param note why, for the audit trail
 * @param publish what to publish once the reports are triaged, if anything
 */
public record RunRequest(
        RunKind kind,
        @Nullable ReportInput input,
        ReportFilter filter,
        @Nullable String note,
        @Nullable PublishRequest publish) {
    public RunRequest(RunKind kind, @Nullable ReportInput input, ReportFilter filter) {
        this(kind, input, filter, null, null);
    }

    public RunRequest {
        if (kind == RunKind.RUN && !filter.where().isEmpty()) {
            throw new InvalidInput("A due report has no ticket to match. Pick reports by their tickets in a retry.");
        }
        if (input != null && input.isSingleReport()) {
            filter = ReportFilter.ALL;
        }
    }

    /** Triages the due reports that the filter picks. If the input is a single report, it triages that one alone. */
    public static RunRequest run(@Nullable ReportInput input, ReportFilter filter) {
        return new RunRequest(RunKind.RUN, input, filter);
    }

    /** With {@link ReportFilter#ALL}, runs the retryable reports again. Any other filter reopens exactly what it picks. */
    public static RunRequest retry(ReportFilter filter) {
        return new RunRequest(RunKind.RETRY, null, filter);
    }

    public RunRequest withNote(@Nullable String note) {
        return new RunRequest(kind, input, filter, note, publish);
    }

    public RunRequest thenPublish(@Nullable PublishRequest publish) {
        return new RunRequest(kind, input, filter, note, publish);
    }

    public boolean isSingleReport() {
        return kind == RunKind.RUN && input != null && input.isSingleReport();
    }

    public boolean reopens() {
        return kind == RunKind.RETRY && !filter.picksAll();
    }
}
