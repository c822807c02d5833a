package dev.triage.ports;

import dev.triage.domain.Reply;
import dev.triage.domain.Request;

/** A way to put one question to a model. A backend is made for one task and one model. */
public interface Backend extends AutoCloseable {
    /**
     * Calls once, with no retry of its own, and returns within about the backend's timeout. A refusal or an outage comes
     * back as a reply, never as an exception. Nothing carries over from one call to the next, and no reply holds the API
     * key. Safe to call from many threads.
     */
    Reply call(Request request);

    /** Lets go of every connection and process without waiting for calls in flight. */
    @Override
    void close();
}
