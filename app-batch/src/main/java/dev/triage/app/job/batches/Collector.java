package dev.triage.app.job.batches;

import dev.triage.domain.Ending.Silence;
import dev.triage.domain.RateLimits;
import dev.triage.domain.Reply;
import dev.triage.domain.batch.BatchState;
import dev.triage.domain.batch.OpenBatch;
import dev.triage.domain.health.Halt;
import dev.triage.ports.BatchCallFailed;
import dev.triage.ports.Batches;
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
        OpenBatch batch = over.batch();
        if (over instanceof Sighting.Ended ended) {
            Optional<Batches.Results> results = ended.remote().archived()
                    ? Optional.empty()
                    : shift.api.results(ended.remote().id());
            results.ifPresentOrElse(
                    it -> download(batch, ended.remote().took(), it), () -> lose(batch, PAST_RETENTION));
        } else if (over instanceof Sighting.Lost lost) {
            lose(batch, lost.why());
        } else {
            shift.ledger.close(batch, BatchState.NOT_CREATED, "the API never showed it");
            shift.note("The API never got " + batch.name() + ". Its reports are due again.");
        }
        shift.agenda.sendAt(Instant.EPOCH);
    }

    /** Gives this reply to each report that the batch still owes a result. */
    void answerTheRest(OpenBatch batch, Reply reply) {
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

    static BatchCallFailed cutShort() {
        return new BatchCallFailed(
                Reply.of(new Silence(Silence.Cause.CUT_OFF, "the download of a batch's results ended early"), null));
    }

    private void lose(OpenBatch batch, String why) {
        answerTheRest(batch, withoutResult(batch, Silence.Cause.EXPIRED, why));
        shift.ledger.close(batch, BatchState.LOST, why);
        shift.note("Gave up on " + batch.name() + ": " + why + ". It may have been billed. Its reports are due again.");
        if (batch.intent().run().id() == shift.work.run().id()) {
            // The next one might be paid for and vanish too.
            shift.halt(new Halt(Halt.Cause.OUTAGE, batch.name() + " was lost within the run that sent it"));
        }
    }

    private void download(OpenBatch batch, Duration took, Batches.Results results) {
        Map<Long, Reply> chunk = new HashMap<>();
        long lines = 0;
        long characters = 0;
        try (results) {
            for (Batches.Result result = results.next(); result != null; result = results.next()) {
                Reply reply = result.reply();
                lines++;
                characters += String.valueOf(reply.ending().rawOutput()).length();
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
        } catch (BatchCallFailed cut) {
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
                batch, withoutResult(batch, Silence.Cause.CUT_OFF, "the batch's results have none for this request"));
        shift.ledger.close(batch, BatchState.COLLECTED, null);
        shift.note("Collected " + batch.name() + ".");
    }

    private static Reply withoutResult(OpenBatch batch, Silence.Cause cause, String why) {
        return new Reply(new Silence(cause, why), null, null, batch.remoteId(), RateLimits.NONE);
    }
}
