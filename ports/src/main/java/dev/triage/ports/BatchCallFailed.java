package dev.triage.ports;

import dev.triage.domain.Ending;
import dev.triage.domain.Reply;
import dev.triage.domain.Usage;

/** A call about a whole batch failed. Its reply goes to the classifier like any other. */
public final class BatchCallFailed extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Reply reply;

    public BatchCallFailed(Reply reply) {
        super(reply.ending().toString());
        this.reply = reply;
    }

    public Reply reply() {
        return reply;
    }

    /** The request was refused, or never left. After a 5xx or a lost reply, nobody can tell. */
    public boolean didNothing() {
        return reply.ending() instanceof Ending.ApiError error
                ? error.status() != null && error.status() < 500
                : Usage.NONE.equals(reply.usage());
    }
}
