package dev.triage.trackers.webhook;

import dev.triage.domain.InvalidInput;
import dev.triage.ports.out.Webhook;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.SSLException;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import tools.jackson.databind.json.JsonMapper;

/** Posts {@code {"text": ...}}, as Slack's incoming webhooks take it, and those of the chats that follow Slack. */
public final class SlackWebhook implements Webhook {
    /** A stopped run has eight seconds left once its calls have ended. */
    private static final Duration TIMEOUT = Duration.ofSeconds(6);

    private final HttpUrl url;

    public SlackWebhook(String url) {
        HttpUrl parsed = HttpUrl.parse(url.strip());
        if (parsed == null) {
            throw new InvalidInput("The webhook's address is no URL. It starts with https://.");
        }
        this.url = parsed;
    }

    @Override
    public Optional<String> post(String text) {
        // A redirect would turn the post into a GET, whose success says nothing.
        OkHttpClient client = new OkHttpClient.Builder()
                .callTimeout(TIMEOUT)
                .followRedirects(false)
                .build();
        byte[] json = JsonMapper.shared().writeValueAsBytes(Map.of("text", text));
        Request request = new Request.Builder()
                .url(url)
                .post(RequestBody.create(json, MediaType.get("application/json")))
                .build();
        try (Response response = client.newCall(request).execute()) {
            return response.isSuccessful() ? Optional.empty() : Optional.of("the webhook answered " + response.code());
        } catch (IOException e) {
            return Optional.of(causeOf(e));
        } finally {
            client.connectionPool().evictAll();
        }
    }

    /** The exception's own message may hold the address. */
    private static String causeOf(IOException e) {
        if (e instanceof UnknownHostException) {
            return "the webhook's host is unknown";
        } else if (e instanceof SSLException) {
            return "no secure connection to the webhook could be made";
        }
        return e instanceof InterruptedIOException
                ? "the webhook did not answer in time"
                : "the webhook could not be reached";
    }
}
