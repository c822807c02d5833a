package dev.triage.app.job.messagebatch;

import dev.triage.domain.RateLimits;
import dev.triage.domain.RawResponse.NoResponse;
import dev.triage.domain.Reply;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.messagebatch.MessageBatchState;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.ports.out.MessageBatchApi;
import dev.triage.ports.out.MessageBatchCallFailed;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Streams the results of a batch that is over into the ledger, in chunks, and closes it. */
final class Collector {
    static final String PAST_RETENTION = "the batch's results are past their retention";

    private static final int CHUNK_RESULTS = 1_000;
    private static final int CHUNK_CHARACTERS = 4_000_000;

    private final Shift shift;
    private final Verdicts verdicts;

    /** How many lines the last download of a batch had, if that was too few. */
    private final Map<Long, Long> shortDownloads = new HashMap<>();

    Collector(Shift shift, Prober prober) {
        this.shift = shift;
        this.verdicts = new Verdicts(shift, prober);
    }

    /** Whatever was stored before it throws or is stopped stays collected, and the batch stays open. */
    void collect(Sighting.Over over) {
        OpenMessageBatch batch = over.batch();
        if (over instanceof Sighting.Ended ended) {
            Optional<MessageBatchApi.Results> results = ended.remote().archived()
                    ? Optional.empty()
                    : shift.api.results(ended.remote().id());
            results.ifPresentOrElse(
                    it -> download(batch, ended.remote().took(), it), () -> lose(batch, PAST_RETENTION));
        } else if (over instanceof Sighting.Lost lost) {
            lose(batch, lost.why());
        } else {
            shift.ledger.close(batch, MessageBatchState.NOT_CREATED, "the API never showed it");
            shift.note("The API never got " + batch.name() + ". Its reports are due again.");
        }
        shift.agenda.sendAt(Instant.EPOCH);
    }

    /** Gives this reply to each report that the batch still owes a result. */
    void answerTheRest(OpenMessageBatch batch, Reply reply) {
        List<Long> owed = shift.ledger.owed(batch);
        for (int from = 0; from < owed.size(); from += CHUNK_RESULTS) {
            verdicts.store(
                    batch,
                    Duration.ZERO,
                    owed.subList(from, Math.min(from + CHUNK_RESULTS, owed.size())).stream()
                            .collect(Collectors.toMap(id -> id, id -> reply)));
        }
        verdicts.endOfBatch();
    }

    static MessageBatchCallFailed cutShort() {
        return new MessageBatchCallFailed(Reply.of(
                new NoResponse(NoResponse.Reason.CUT_OFF, "the download of a batch's results ended early"), null));
    }

    private void lose(OpenMessageBatch batch, String why) {
        answerTheRest(batch, withoutResult(batch, NoResponse.Reason.EXPIRED, why));
        shift.ledger.close(batch, MessageBatchState.LOST, why);
        shift.note("Gave up on " + batch.name() + ": " + why + ". It may have been billed. Its reports are due again.");
        if (batch.intent().run().id() == shift.work.run().id()) {
            // The next one might be paid for and vanish too.
            shift.halt(new RunHalt(RunHalt.Cause.OUTAGE, batch.name() + " was lost within the run that sent it"));
        }
    }

    private void download(OpenMessageBatch batch, Duration took, MessageBatchApi.Results results) {
        Map<Long, Reply> chunk = new HashMap<>();
        long lines = 0;
        long characters = 0;
        try (results) {
            for (MessageBatchApi.Result result = results.next(); result != null; result = results.next()) {
                Reply reply = result.reply();
                lines++;
                characters += String.valueOf(reply.response().rawOutput()).length();
                batch.intent().revisionOf(result.customId()).ifPresent(id -> chunk.putIfAbsent(id, reply));
                if (chunk.size() >= CHUNK_RESULTS || characters >= CHUNK_CHARACTERS) {
                    verdicts.store(batch, took, chunk);
                    chunk.clear();
                    characters = 0;
                    if (shift.work.stop().raised()) {
                        return;
                    }
                }
            }
        } catch (MessageBatchCallFailed cut) {
            verdicts.store(batch, took, chunk);
            throw cut;
        }
        verdicts.store(batch, took, chunk);
        // A connection can close between two lines. A result is missing only if a second download ends at the same
        // place.
        if (!shift.ledger.owed(batch).isEmpty() && !Objects.equals(shortDownloads.put(batch.number(), lines), lines)) {
            throw cutShort();
        }
        answerTheRest(
                batch,
                withoutResult(batch, NoResponse.Reason.CUT_OFF, "the batch's results have none for this request"));
        shift.ledger.close(batch, MessageBatchState.COLLECTED, null);
        shift.note("Collected " + batch.name() + ".");
    }

    private static Reply withoutResult(OpenMessageBatch batch, NoResponse.Reason cause, String why) {
        return new Reply(new NoResponse(cause, why), null, null, batch.remoteId(), RateLimits.NONE);
    }
}
