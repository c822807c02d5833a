package dev.triage.domain;

import dev.triage.domain.cost.Price;
import dev.triage.domain.cost.PriceList;
import dev.triage.domain.retry.Attempt;
import dev.triage.domain.retry.AttemptSetup;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.FailureHistory;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Values for the rules' tests. */
public final class Examples {
    public static final Instant T0 = Instant.parse("2027-01-02T03:00:00Z");
    public static final ReportText TEXT = ReportText.of("Login fails", "Since Monday.");
    public static final Ticket TICKET = new Ticket("{\"a\":1}", Map.of("a", "1"));
    public static final Resolved OK = new Resolved.Ok(TICKET);
    public static final DueReport FRESH = new DueReport(1, 1, 0, "BUG-1", TEXT, FailureHistory.NONE);

    private Examples() {}

    public static Resolved.Failure failure(FailureKind kind) {
        return new Resolved.Failure(kind, "because of " + kind.label(), List.of("/a: is wrong"));
    }

    public static Reply reply(TokenUsage usage, RateLimits limits) {
        return new Reply(new RawResponse.Message("end_turn", "{\"a\":0}", List.of()), usage, null, null, limits);
    }

    public static Reply reply(TokenUsage usage) {
        return reply(usage, RateLimits.NONE);
    }

    public static Reply answeredBy(String model, TokenUsage usage) {
        return new Reply(reply(usage).response(), usage, model, null, RateLimits.NONE);
    }

    public static PriceList prices(String price) {
        return PriceList.of("a-model", Map.of("a-model", Price.parse(price)));
    }

    public static Attempt attempt(long runId, Instant at, Resolved resolved, Duration retryAfter) {
        AttemptSetup run = new AttemptSetup(runId, 1, Task.BUILT_IN, "messages", "a-model");
        return new Attempt(run, at, at, reply(TokenUsage.NONE, new RateLimits(Map.of(), retryAfter)), resolved, null);
    }

    public static Attempt attempt(long runId, Resolved resolved) {
        return attempt(runId, T0, resolved, null);
    }

    /** The report after these failures in one run. */
    public static DueReport after(DueReport report, long runId, FailureKind... kinds) {
        for (FailureKind kind : kinds) {
            report = report.after(attempt(runId, failure(kind)));
        }
        return report;
    }
}
