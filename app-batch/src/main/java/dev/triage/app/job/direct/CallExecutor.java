package dev.triage.app.job.direct;

import dev.triage.domain.Reply;
import dev.triage.domain.Resolved;
import java.time.Instant;
import java.util.List;

/** Makes calls side by side. Tests put a simulated API here. */
public interface CallExecutor {
    void start(PreparedCall call);

    /** The calls that have ended, in that order. Waits for the first until the deadline. */
    List<CallResult> await(Instant deadline);

    record CallResult(PreparedCall call, Reply reply, Resolved resolved, Instant endedAt) {}
}
