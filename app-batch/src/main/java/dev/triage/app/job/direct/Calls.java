package dev.triage.app.job.direct;

import dev.triage.domain.Reply;
import dev.triage.domain.Resolved;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;

/** Calls in flight, and the time that passes while they are. Tests put a simulated world here. */
public interface Calls extends InstantSource {
    void start(Call call);

    /** The calls that have ended, in that order. Waits for the first until the deadline. */
    List<Answer> await(Instant deadline);

    record Answer(Call call, Reply reply, Resolved resolved, Instant endedAt) {}
}
