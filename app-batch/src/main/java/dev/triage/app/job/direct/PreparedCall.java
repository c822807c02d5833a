package dev.triage.app.job.direct;

import dev.triage.domain.Request;
import dev.triage.domain.Task;
import dev.triage.domain.cost.CallSize;
import dev.triage.domain.retry.DueReport;
import org.jspecify.annotations.Nullable;

/**
 * A request that is ready to go.
 *
 * @param report null for a probe
 */
public record PreparedCall(@Nullable DueReport report, Request request, CallSize size) {

    static PreparedCall of(Task task, DueReport report) {
        Request request = report.request();
        return new PreparedCall(report, request, CallSize.of(task, request));
    }

    static PreparedCall probe(Task task) {
        return new PreparedCall(null, Request.PROBE, CallSize.of(task, Request.PROBE));
    }
}
