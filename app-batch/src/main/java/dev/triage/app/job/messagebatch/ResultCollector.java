package dev.triage.app.job.messagebatch;

import dev.triage.domain.RateLimits;
import dev.triage.domain.RawResponse.NoResponse;
import dev.triage.domain.Reply;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.messagebatch.MessageBatchState;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.ports.out.MessageBatchApi;
import dev.triage.ports.out.MessageBatchCallException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Streams the results of a finished message batch into the ledger, in chunks, and closes it. */
final class ResultCollector {
    static final String PAST_RETENTION = "the batch's results are past their retention";

    private static final int CHUNK_RESULTS = 1_000;
    private static final int CHUNK_CHARACTERS = 4_000_000;

    private final MessageBatchRun run;
    private final ResultRecorder recorder;

    /** How many lines the last download of a message batch had, if that was too few. */
    private final Map<Long, Long> shortDownloads = new HashMap<>();

    ResultCollector(MessageBatchRun run, ProbeSender probeSender) {
        this.run = run;
        this.recorder = new ResultRecorder(run, probeSender);
    }

    /**
     * Whatever was stored before it throws or is stopped stays collected, and the message batch stays open.
     *
     * @return false if the API does not show the results yet
     */
    boolean collect(PollResult.Finished finished) {
        OpenMessageBatch batch = finished.batch();
        if (finished instanceof PollResult.Ended ended && ended.remote().archived()) {
            lose(batch, PAST_RETENTION);
        } else if (finished instanceof PollResult.Ended ended) {
            Optional<MessageBatchApi.Download> results =
                    run.api.results(ended.remote().id());
            if (results.isPresent()) {
                run.missing.shown(batch);
                download(batch, ended.remote().took(), results.get());
            } else if (run.missing.goneForGood(batch) || run.mode == MessageBatchMode.ABANDON) {
                lose(batch, "the API does not show the batch's results");
            } else {
                return false;
            }
        } else if (finished instanceof PollResult.Lost lost) {
            lose(batch, lost.why());
        } else {
            run.store.close(batch, MessageBatchState.NOT_CREATED, "the API never showed it");
            run.note("The API never got " + batch.name() + ". Its reports are due again.");
        }
        run.schedule.sendAt(Instant.EPOCH);
        return true;
    }

    /** Gives this reply to each report that the message batch still owes a result. */
    void storeForTheRest(OpenMessageBatch batch, Reply reply) {
        List<Long> owed = run.store.owed(batch);
        for (int from = 0; from < owed.size(); from += CHUNK_RESULTS) {
            recorder.store(
                    batch,
                    Duration.ZERO,
                    owed.subList(from, Math.min(from + CHUNK_RESULTS, owed.size())).stream()
                            .collect(Collectors.toMap(id -> id, id -> reply)));
        }
        recorder.endOfMessageBatch();
    }

    static MessageBatchCallException cutShort() {
        return new MessageBatchCallException(Reply.of(
                new NoResponse(NoResponse.Reason.CUT_OFF, "the download of a batch's results ended early"), null));
    }

    private void lose(OpenMessageBatch batch, String why) {
        storeForTheRest(batch, withoutResult(batch, NoResponse.Reason.EXPIRED, why));
        run.store.close(batch, MessageBatchState.LOST, why);
        run.note("Gave up on " + batch.name() + ": " + why + ". It may have been billed. Its reports are due again.");
        if (batch.submission().run().id() == run.context.run().id()) {
            // The next one might be paid for and vanish too.
            run.halts.add(new RunHalt(RunHalt.Cause.OUTAGE, batch.name() + " was lost within the run that sent it"));
        }
    }

    private void download(OpenMessageBatch batch, Duration took, MessageBatchApi.Download results) {
        Map<Long, Reply> chunk = new HashMap<>();
        long lines = 0;
        long characters = 0;
        try (results) {
            for (MessageBatchApi.RequestResult result = results.next(); result != null; result = results.next()) {
                Reply reply = result.reply();
                lines++;
                characters += String.valueOf(reply.response().rawOutput()).length();
                batch.submission().revisionOf(result.customId()).ifPresent(id -> chunk.putIfAbsent(id, reply));
                if (chunk.size() >= CHUNK_RESULTS || characters >= CHUNK_CHARACTERS) {
                    recorder.store(batch, took, chunk);
                    chunk.clear();
                    characters = 0;
                    if (run.context.stop().raised()) {
                        return;
                    }
                }
            }
        } catch (MessageBatchCallException cut) {
            recorder.store(batch, took, chunk);
            throw cut;
        }
        recorder.store(batch, took, chunk);
        // A connection can close between two lines. A result is missing only if two downloads end alike.
        if (!run.store.owed(batch).isEmpty() && !Objects.equals(shortDownloads.put(batch.number(), lines), lines)) {
            throw cutShort();
        }
        storeForTheRest(
                batch,
                withoutResult(batch, NoResponse.Reason.CUT_OFF, "the batch's results have none for this request"));
        run.store.close(batch, MessageBatchState.COLLECTED, null);
        run.note("Collected " + batch.name() + ".");
    }

    private static Reply withoutResult(OpenMessageBatch batch, NoResponse.Reason cause, String why) {
        return new Reply(new NoResponse(cause, why), null, null, batch.remoteId(), RateLimits.NONE);
    }
}
