package dev.triage.sdk.messages;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.anthropic.core.http.HttpResponse;
import com.anthropic.errors.AnthropicIoException;
import dev.triage.domain.RateLimits;
import dev.triage.domain.RawResponse;
import dev.triage.domain.RawResponse.NoResponse;
import dev.triage.domain.RawResponse.NoResponse.Reason;
import dev.triage.domain.Reply;
import dev.triage.domain.TokenUsage;
import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.ReplyLimit;
import dev.triage.sdk.StrictJson;
import dev.triage.sdk.TextExcerpt;
import dev.triage.sdk.provider.CredentialFailure;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLPeerUnverifiedException;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads what came back over HTTP, or says why nothing did. */
public final class HttpResponses {

    private HttpResponses() {}

    /**
     * A response that was read to its end, with the key hidden.
     *
     * @param cutAt the limit at which reading stopped, or zero if the body is whole
     * @param errorType Bedrock's name for an error, which comes in a header
     */
    public record BufferedResponse(
            int status,
            String body,
            int cutAt,
            @Nullable String errorType,
            @Nullable String requestId,
            RateLimits limits) {
        public boolean succeeded() {
            return status < 300;
        }

        /** For an error status, or a body that is not what was asked for. */
        public Reply asFailure() {
            if (!succeeded()) {
                return MessageReplyParser.ofError(status, errorType, body, requestId, limits);
            }
            if (cutAt > 0) {
                return new Reply(ReplyLimit.exceeded(cutAt), null, null, requestId, limits);
            }
            // A gateway that has sent its status already can only put an error in the body.
            JsonNode error = StrictJson.parse(body).path("error");
            if (error.isObject()) {
                int code = error.path("code").asInt(0);
                return MessageReplyParser.ofError(
                        code >= 400 && code < 600 ? code : null, errorType, body, requestId, limits);
            }
            String detail = "something other than the API answered: " + TextExcerpt.of(body);
            return new Reply(new NoResponse(Reason.UNREACHABLE, detail), null, null, requestId, limits);
        }
    }

    public static BufferedResponse read(HttpResponse response, BackendSettings settings, int limit) throws IOException {
        InputStream in = response.body();
        String body = new String(in.readNBytes(limit), UTF_8);
        return new BufferedResponse(
                response.statusCode(),
                settings.scrub(body),
                in.read() < 0 ? 0 : limit,
                header(response, "x-amzn-errortype")
                        .map(type -> type.replaceFirst(":.*", ""))
                        .orElse(null),
                header(response, "request-id", "x-amzn-requestid", "apim-request-id")
                        .map(settings::scrub)
                        .orElse(null),
                RateLimitHeaders.read(response.headers()));
    }

    /** A request that never left is free. One that was abandoned may have been billed. */
    public static Reply none(Exception thrown, BackendSettings settings, int maxTokens) {
        if (thrown instanceof CredentialFailure login) {
            String why = "no credential: " + settings.scrub(String.valueOf(login.getMessage()));
            return Reply.of(
                    login.isOutage()
                            ? new NoResponse(Reason.UNREACHABLE, why)
                            : new RawResponse.ApiError(null, Set.of("no_credential"), why),
                    TokenUsage.NONE);
        }
        if (thrown instanceof NumberFormatException) {
            // The HTTP client parses that header by itself, and throws the response away if it is too large.
            return Reply.of(
                    new NoResponse(Reason.UNREACHABLE, "the service is unavailable, and gave an absurd retry-after"),
                    TokenUsage.NONE);
        }
        if (!(thrown instanceof IOException
                || thrown instanceof UncheckedIOException
                || thrown instanceof AnthropicIoException)) {
            return Reply.ofException(settings.scrub(thrown.toString()));
        }
        Throwable failure =
                thrown instanceof IOException ? thrown : Objects.requireNonNullElse(thrown.getCause(), thrown);
        String detail = settings.scrub(Objects.requireNonNullElse(
                failure.getMessage(), failure.getClass().getSimpleName()));
        if (failure.getCause() instanceof CertificateException) {
            return unusable("Java does not trust the server's certificate. Name a store that holds its authority with"
                    + " JAVA_OPTS=-Djavax.net.ssl.trustStore=FILE. " + detail);
        }
        if (detail.equals("Failed to authenticate with proxy")) {
            return unusable("the proxy wants another login. Give it in HTTPS_PROXY, as http://user:password@host:port");
        }
        if (neverLeft(failure, detail)) {
            return Reply.of(new NoResponse(Reason.UNREACHABLE, "no connection: " + detail), TokenUsage.NONE);
        }
        if (Thread.currentThread().isInterrupted() || detail.equals("interrupted")) {
            return Reply.of(new NoResponse(Reason.INTERRUPTED, "the call was interrupted"), null);
        }
        if (failure instanceof InterruptedIOException) {
            return Reply.of(settings.timedOut(maxTokens), null);
        }
        return Reply.of(new NoResponse(Reason.CUT_OFF, "the connection ended early: " + detail), null);
    }

    private static Optional<String> header(HttpResponse response, String... names) {
        for (String name : names) {
            List<String> values = response.headers().values(name);
            if (!values.isEmpty()) {
                return Optional.of(values.get(0));
            }
        }
        return Optional.empty();
    }

    private static Reply unusable(String detail) {
        return Reply.of(new RawResponse.Unusable(detail), TokenUsage.NONE);
    }

    private static boolean neverLeft(Throwable failure, String detail) {
        return failure instanceof ConnectException
                || failure instanceof UnknownHostException
                || failure instanceof NoRouteToHostException
                || failure instanceof SSLHandshakeException
                || failure instanceof SSLPeerUnverifiedException
                // These have no class of their own. HTTP/2 refuses a stream, unread, when a server retires its
                // connection.
                || Stream.of(
                                "Connect timed out",
                                "for CONNECT",
                                "is unreachable",
                                "REFUSED_STREAM",
                                "ConnectionShutdownException")
                        .anyMatch(detail::contains);
    }
}
