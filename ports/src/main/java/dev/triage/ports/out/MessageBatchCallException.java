package dev.triage.ports.out;

import dev.triage.domain.RawResponse;
import dev.triage.domain.Reply;
import dev.triage.domain.TokenUsage;

/** A call about a whole message batch failed. Its reply goes to the classifier like any other. */
public final class MessageBatchCallException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Reply reply;

    public MessageBatchCallException(Reply reply) {
        super(reply.response().toString());
        this.reply = reply;
    }

    public Reply reply() {
        return reply;
    }

    /** The request was refused, or never left. After a lost reply, or a 5xx other than overload, nobody can tell. */
    public boolean didNothing() {
        return reply.response() instanceof RawResponse.ApiError error
                ? error.status() != null && (error.status() < 500 || error.status() == 529)
                : TokenUsage.NONE.equals(reply.usage());
    }
}
