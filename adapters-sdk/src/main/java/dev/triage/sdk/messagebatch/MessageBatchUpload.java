package dev.triage.sdk.messagebatch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.triage.domain.Request;
import dev.triage.domain.messagebatch.RemoteMessageBatch;
import dev.triage.ports.out.MessageBatchApi;
import dev.triage.sdk.StrictJson;
import dev.triage.sdk.messages.MessageRequestWriter;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The body of a create call. It is kept as one array for each request, so that it is never in memory twice. */
final class MessageBatchUpload implements MessageBatchApi.Upload {
    private static final byte[] COMMA = {','};

    private final MessageRequestWriter params;
    private final long mostBytes;
    private final Function<List<byte[]>, RemoteMessageBatch> send;
    private final List<byte[]> parts = new ArrayList<>();
    private long size;

    MessageBatchUpload(MessageRequestWriter params, long mostBytes, Function<List<byte[]>, RemoteMessageBatch> send) {
        this.params = params;
        this.mostBytes = mostBytes;
        this.send = send;
    }

    @Override
    public boolean add(String customId, Request request) {
        byte[] head = ("{\"custom_id\":" + StrictJson.write(customId) + ",\"params\":").getBytes(UTF_8);
        byte[] body = params.of(request);
        int length = head.length + body.length + 1;
        if (!parts.isEmpty() && size + length > mostBytes) {
            return false;
        }
        parts.add(parts.isEmpty() ? "{\"requests\":[".getBytes(UTF_8) : COMMA);
        parts.add(
                ByteBuffer.allocate(length).put(head).put(body).put((byte) '}').array());
        size += length;
        return true;
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public RemoteMessageBatch create() {
        return send.apply(
                Stream.concat(parts.stream(), Stream.of("]}".getBytes(UTF_8))).toList());
    }
}
