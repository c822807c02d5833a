package dev.triage.ports.out;

import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.messagebatch.RemoteMessageBatch;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The Message Batches API, for one task and one model. Each method calls once, with no retry of its own, and throws
 * {@link MessageBatchCallException} unless the API did what was asked. Nothing that it gives holds the API key.
 */
public interface MessageBatchApi extends AutoCloseable {
    /** Differs for another key or address, and is too short to give the key away. */
    int keyMark();

    /** Starts an empty message batch, which takes requests up to this size. Makes no call. */
    Upload newUpload(long mostBytes);

    /** Empty if the API knows no such message batch in this key's workspace. */
    Optional<RemoteMessageBatch> find(String id);

    /** Every program's message batches in the workspace. Pages are fetched as the stream is read. */
    Stream<RemoteMessageBatch> newestFirst();

    /** The message batch ends a while later, with the results that it had by then. */
    void cancel(String id);

    /** The results of a message batch that has ended, in any order. Empty if they are no longer kept. */
    Optional<Download> results(String id);

    @Override
    void close();

    /** A message batch that is being put together in memory. */
    interface Upload {
        /** False, with nothing added, if the request does not fit. The first always fits. */
        boolean add(String customId, Request request);

        long size();

        /** Not idempotent: a call that fails may have created it, unless {@link MessageBatchCallException#didNothing}. */
        RemoteMessageBatch create();
    }

    /** A download in progress. */
    interface Download extends AutoCloseable {
        /** Null at the end. Throws if the download is cut short. */
        @Nullable
        RequestResult next();

        @Override
        void close();
    }

    record RequestResult(String customId, Reply reply) {}
}
