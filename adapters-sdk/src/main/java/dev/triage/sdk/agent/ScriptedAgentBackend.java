package dev.triage.sdk.agent;

import dev.triage.domain.RawResponse.NoResponse;
import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.ports.Backend;
import dev.triage.sdk.StrictJson;
import java.util.Optional;
import java.util.function.Function;

/** Answers with streams from a script, read by the parser that reads the executable's. It calls no model. */
public final class ScriptedAgentBackend implements Backend {
    private final Function<Request, String> streams;

    /** The function gives a request's stream, as JSON lines. The first result in it counts. */
    public ScriptedAgentBackend(Function<Request, String> streams) {
        this.streams = streams;
    }

    @Override
    public Reply call(Request request) {
        TurnReader turn = new TurnReader();
        return streams.apply(request)
                .lines()
                .map(line -> turn.read(StrictJson.parse(line)))
                .filter(Optional::isPresent)
                .map(Optional::get)
                .findFirst()
                .orElseGet(() ->
                        turn.endedBy(new NoResponse(NoResponse.Reason.CUT_OFF, "the stream ended before a result")));
    }

    @Override
    public void close() {}
}
