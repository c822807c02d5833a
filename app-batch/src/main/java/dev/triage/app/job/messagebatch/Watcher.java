package dev.triage.app.job.messagebatch;

import dev.triage.domain.messagebatch.MessageBatchSubmission;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.domain.messagebatch.RemoteMessageBatch;
import dev.triage.ports.out.MessageBatchApi;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds out where the open batches stand. It changes nothing at the API, and keeps nothing of other programs' batches. */
final class Watcher {
    private final Shift shift;
    private final Map<Long, Instant> firstLooks = new HashMap<>();

    /** The id of a request in each batch that was looked into. */
    private final Map<String, String> samples = new HashMap<>();

    Watcher(Shift shift) {
        this.shift = shift;
    }

    List<Sighting> look() {
        List<OpenMessageBatch> open = shift.ledger.open();
        Set<String> known = open.stream()
                .flatMap(batch -> Stream.ofNullable(batch.remoteId()))
                .collect(Collectors.toSet());
        return open.stream()
                .map(batch -> batch.remoteId() == null ? search(batch, known) : lookUp(batch, batch.remoteId()))
                .toList();
    }

    private Sighting lookUp(OpenMessageBatch batch, String id) {
        Instant now = Instant.now();
        return shift.api
                .find(id)
                .<Sighting>map(
                        remote -> remote.ended() ? new Sighting.Ended(batch, remote) : new Sighting.Running(batch))
                .orElseGet(() -> absent(
                        batch,
                        batch.intent().sentAt(),
                        now,
                        new Sighting.Lost(batch, "the API no longer knows the batch")));
    }

    /** A batch of the same size may be anybody's. The nonce in its results is the proof. */
    private Sighting search(OpenMessageBatch batch, Set<String> known) {
        MessageBatchSubmission intent = batch.intent();
        Instant now = Instant.now();
        Instant firstLook = firstLooks.computeIfAbsent(batch.number(), number -> now);
        List<RemoteMessageBatch> candidates = shift.api
                .newestFirst()
                .takeWhile(remote -> !remote.createdAt().isBefore(intent.notBefore()))
                .filter(remote -> intent.couldBe(remote) && !known.contains(remote.id()))
                .toList();
        for (RemoteMessageBatch candidate : candidates) {
            if (candidate.ended()
                    && !candidate.archived()
                    && intent.revisionOf(sampleOf(candidate)).isPresent()) {
                OpenMessageBatch found = shift.ledger.confirm(batch, candidate.id());
                shift.note("Found " + found.name() + " again.");
                return new Sighting.Ended(found, candidate);
            }
        }
        return candidates.stream().allMatch(RemoteMessageBatch::ended)
                ? absent(batch, firstLook, now, new Sighting.NeverCreated(batch))
                : new Sighting.Unproven(batch);
    }

    /** That a batch is not shown means something only with the key that sent it, and after a while. */
    private Sighting absent(OpenMessageBatch batch, Instant uploadOverAt, Instant now, Sighting conclusion) {
        if (batch.intent().pastRetention(now)) {
            return new Sighting.Lost(batch, Collector.PAST_RETENTION);
        } else if (batch.intent().keyMark() != shift.api.keyMark()) {
            return new Sighting.Elsewhere(batch);
        }
        return batch.intent().wouldShow(uploadOverAt, now) ? conclusion : new Sighting.Unseen(batch);
    }

    /** Blank if the batch was deleted meanwhile. A download with no line proves nothing, so it fails. */
    private String sampleOf(RemoteMessageBatch remote) {
        return samples.computeIfAbsent(
                remote.id(), id -> shift.api.results(id).map(Watcher::firstId).orElse(""));
    }

    private static String firstId(MessageBatchApi.Results download) {
        try (download) {
            MessageBatchApi.Result first = download.next();
            if (first == null) {
                throw Collector.cutShort();
            }
            return first.customId();
        }
    }
}
