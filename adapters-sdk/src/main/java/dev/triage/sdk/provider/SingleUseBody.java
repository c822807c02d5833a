package dev.triage.sdk.provider;

import com.anthropic.core.http.HttpRequestBody;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A body that the HTTP client cannot resend by itself, as it would after a 503 with {@code retry-after: 0}. */
public record SingleUseBody(@Nullable String contentType, List<byte[]> parts) implements HttpRequestBody {
    public static SingleUseBody json(List<byte[]> parts) {
        return new SingleUseBody("application/json", parts);
    }

    static SingleUseBody copyOf(HttpRequestBody body) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        body.writeTo(bytes);
        return new SingleUseBody(body.contentType(), List.of(bytes.toByteArray()));
    }

    @Override
    public boolean repeatable() {
        return false;
    }

    @Override
    public void writeTo(OutputStream out) {
        try {
            for (byte[] part : parts) {
                out.write(part);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public long contentLength() {
        return parts.stream().mapToLong(part -> part.length).sum();
    }

    @Override
    public void close() {}
}
