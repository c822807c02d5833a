package dev.triage.sdk.messagebatch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.anthropic.core.http.HttpResponse;
import dev.triage.domain.RawResponse.NoResponse;
import dev.triage.domain.Reply;
import dev.triage.ports.out.MessageBatchApi;
import dev.triage.ports.out.MessageBatchCallException;
import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.ReplyLimit;
import dev.triage.sdk.StrictJson;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A message batch's results as they arrive, a line each. */
final class MessageBatchResultReader implements MessageBatchApi.Download {
    private final String batchId;
    private final HttpResponse response;
    private final BackendSettings settings;
    private final BufferedReader lines;
    private boolean damaged;

    MessageBatchResultReader(String batchId, HttpResponse response, BackendSettings settings) {
        this.batchId = batchId;
        this.response = response;
        this.settings = settings;
        this.lines = new BufferedReader(new InputStreamReader(response.body(), UTF_8));
    }

    /** A damaged line fails the download only at its end, so that it holds up no other. */
    @Override
    public MessageBatchApi.@Nullable RequestResult next() {
        for (String line = nextLine(); line != null; line = nextLine()) {
            Optional<MessageBatchApi.RequestResult> result = line.length() > ReplyLimit.LARGEST
                    ? MessageBatchParser.oversizedResult(line, batchId)
                    : MessageBatchParser.result(StrictJson.parse(settings.scrub(line)), batchId);
            if (result.isPresent()) {
                return result.get();
            }
            damaged |= !line.isBlank() && line.length() <= ReplyLimit.LARGEST;
        }
        if (damaged) {
            throw new MessageBatchCallException(Reply.of(
                    new NoResponse(NoResponse.Reason.CUT_OFF, "the results hold a line that is no result"), null));
        }
        return null;
    }

    private @Nullable String nextLine() {
        return MessageBatchClient.overHttp(
                        settings, () -> Optional.ofNullable(ReplyLimit.readLine(lines, ReplyLimit.LARGEST)))
                .orElse(null);
    }

    @Override
    public void close() {
        response.close();
    }
}
