package dev.triage.sdk.messages;

import com.anthropic.core.http.HttpResponse;
import dev.triage.domain.RawResponse;
import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.classify.Classifier;
import dev.triage.ports.Backend;
import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.ReplyLimit;
import dev.triage.sdk.StrictJson;
import dev.triage.sdk.messages.MessageRequestWriter.OutputMode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** One direct call to the Messages API a request, with structured outputs or, where the probe finds them refused, a tool call. */
public final class MessagesBackend implements Backend {
    private final BackendSettings settings;
    private final ApiClient api;

    private volatile RequestShape shape;

    private record RequestShape(OutputMode mode, MessageRequestWriter writer) {}

    /** Throws {@code InvalidInput} if the API cannot take the schema, or a proxy variable is malformed. */
    public MessagesBackend(BackendSettings settings) {
        this(settings, System.getenv());
    }

    /** Reads {@code HTTPS_PROXY}, {@code HTTP_PROXY} and {@code NO_PROXY} from the given environment. */
    public MessagesBackend(BackendSettings settings, Map<String, String> environment) {

        this.settings = settings;

        this.shape = shapeOf(OutputMode.STRUCTURED);
        this.api = new ApiClient(settings, environment);
    }

    @Override
    public Reply call(Request request) {
        RequestShape used = shape;
        Reply reply = send(request, used);
        boolean refusedProbe = request.equals(Request.PROBE) && Classifier.isUnexplainedRejection(reply);
        return refusedProbe && used.mode() == OutputMode.STRUCTURED ? probeWithTool(reply) : reply;
    }

    /** A rejected request is free, so only the one that is answered costs anything. */
    private Reply probeWithTool(Reply refusal) {
        for (OutputMode mode : List.of(OutputMode.TOOL_CALL, OutputMode.TOOL_CALL_WITHOUT_EFFORT)) {
            RequestShape other = shapeOf(mode);
            Reply reply = send(Request.PROBE, other);
            if (reply.response() instanceof RawResponse.Message) {
                shape = other;
            }
            if (!Classifier.isUnexplainedRejection(reply)) {
                return reply;
            }
        }
        return refusal;
    }

    private RequestShape shapeOf(OutputMode mode) {
        return new RequestShape(mode, new MessageRequestWriter(settings.task(), settings.model(), mode));
    }

    private Reply send(Request request, RequestShape as) {
        int cap = request.maxTokens();
        try (HttpResponse response = api.post(as.writer().of(request), settings.timeoutFor(cap), "v1", "messages")) {
            return settings.priced(
                    replyOf(HttpResponses.read(response, settings, ReplyLimit.bytesFor(cap)), as.mode()));
        } catch (IOException | RuntimeException e) {
            return HttpResponses.none(e, settings, cap);
        }
    }

    @Override
    public void close() {
        api.close();
    }

    private static Reply replyOf(HttpResponses.BufferedResponse whole, OutputMode mode) {
        JsonNode message = StrictJson.parse(whole.body());
        return whole.succeeded() && message.path("content").isArray()
                ? MessageReplyParser.ofMessage(
                        message, mode != OutputMode.STRUCTURED, whole.requestId(), whole.limits())
                : whole.asFailure();
    }
}
