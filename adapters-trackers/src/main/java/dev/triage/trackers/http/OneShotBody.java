package dev.triage.trackers.http;

import java.io.IOException;
import okhttp3.MediaType;
import okhttp3.RequestBody;
import okio.BufferedSink;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** JSON that OkHttp will not send a second time, as it does any other body after a broken connection or a 503. */
final class OneShotBody extends RequestBody {
    private final byte[] json;

    OneShotBody(@Nullable Object value) {
        this.json = value == null ? new byte[0] : JsonMapper.shared().writeValueAsBytes(value);
    }

    @Override
    public @Nullable MediaType contentType() {
        return json.length == 0 ? null : MediaType.get("application/json");
    }

    @Override
    public long contentLength() {
        return json.length;
    }

    @Override
    public void writeTo(BufferedSink sink) throws IOException {
        sink.write(json);
    }

    @Override
    public boolean isOneShot() {
        return true;
    }
}
