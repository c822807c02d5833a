package dev.triage.sdk.messages;

import com.anthropic.core.http.HttpResponse;
import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.ports.Backend;
import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.ReplyLimit;
import dev.triage.sdk.StrictJson;
import java.io.IOException;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** One direct call to the Messages API a request, with structured outputs. */
public final class MessagesBackend implements Backend {
    private final BackendSettings settings;
    private final MessageRequestWriter params;
    private final ApiClient api;

    /** Throws {@code InvalidInput} if the API cannot take the schema, or a proxy variable is malformed. */
    public MessagesBackend(BackendSettings settings) {
        this(settings, System.getenv());
    }

    /** Reads {@code HTTPS_PROXY}, {@code HTTP_PROXY} and {@code NO_PROXY} from the given environment. */
    public MessagesBackend(BackendSettings settings, Map<String, String> environment) {
        this.settings = settings;
        this.params = new MessageRequestWriter(settings.task(), settings.model());
        this.api = new ApiClient(settings, environment);
    }

    @Override
    public Reply call(Request request) {
        int cap = request.maxTokens();
        try (HttpResponse response = api.post(params.of(request), settings.timeoutFor(cap), "v1", "messages")) {
            return replyOf(HttpResponses.read(response, settings, ReplyLimit.bytesFor(cap)));
        } catch (IOException | RuntimeException e) {
            return HttpResponses.none(e, settings, cap);
        }
    }

    @Override
    public void close() {
        api.close();
    }

    private static Reply replyOf(HttpResponses.BufferedResponse whole) {
        JsonNode message = StrictJson.parse(whole.body());
        return whole.succeeded() && message.path("content").isArray()
                ? MessageReplyParser.ofMessage(message, whole.requestId(), whole.limits())
                : whole.asFailure();
    }
}
