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
public record Call(@Nullable DueReport report, Request request, CallSize size) {

    static Call of(Task task, DueReport report) {
        Request request = report.request();
        return new Call(report, request, CallSize.of(task, request));
    }

    static Call probe(Task task) {
        return new Call(null, Request.PROBE, CallSize.of(task, Request.PROBE));
    }
}
