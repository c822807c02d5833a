package dev.triage.app.job.messagebatch;

import dev.triage.domain.messagebatch.MessageBatchSubmission;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.domain.messagebatch.RemoteMessageBatch;
import dev.triage.ports.out.MessageBatchApi;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Asks the API about the open message batches. It changes nothing there, and stores nothing of other programs' ones.
 */
final class MessageBatchPoller {
    private final MessageBatchRun run;

    /** The id of a request in each message batch that was looked into. */
    private final Map<String, String> samples = new HashMap<>();

    MessageBatchPoller(MessageBatchRun run) {
        this.run = run;
    }

    List<PollResult> poll() {
        List<OpenMessageBatch> open = run.store.open();
        Set<String> known = open.stream()
                .flatMap(batch -> Stream.ofNullable(batch.remoteId()))
                .collect(Collectors.toSet());
        return open.stream()
                .map(batch -> batch.remoteId() == null ? search(batch, known) : lookUp(batch, batch.remoteId()))
                .toList();
    }

    private PollResult lookUp(OpenMessageBatch batch, String id) {
        Optional<RemoteMessageBatch> remote = run.api.find(id);
        if (remote.isEmpty()) {
            return absent(batch, new PollResult.Lost(batch, "the API has not known the batch for a day"));
        } else if (remote.get().ended()) {
            return new PollResult.Ended(batch, remote.get());
        }
        run.missing.shown(batch);
        return new PollResult.Running(batch);
    }

    /** Looks for one whose create call got no reply. Only the nonce in its results proves that it is ours. */
    private PollResult search(OpenMessageBatch batch, Set<String> known) {
        MessageBatchSubmission submission = batch.submission();

        List<RemoteMessageBatch> candidates = run.api
                .newestFirst()
                .takeWhile(remote -> !remote.createdAt().isBefore(submission.notBefore()))
                .filter(remote -> submission.couldBe(remote) && !known.contains(remote.id()))
                .toList();
        for (RemoteMessageBatch candidate : candidates) {
            if (candidate.ended()
                    && !candidate.archived()
                    && submission.revisionOf(sampleOf(candidate)).isPresent()) {
                OpenMessageBatch found = run.store.confirm(batch, candidate.id());
                run.note("Found " + found.name() + " again.");
                return new PollResult.Ended(found, candidate);
            }
        }
        return candidates.stream().allMatch(RemoteMessageBatch::ended)
                ? absent(batch, new PollResult.NeverCreated(batch))
                : new PollResult.Unproven(batch);
    }

    /** A missing message batch proves something only under the key that sent it, and once it has been missing for long. */
    private PollResult absent(OpenMessageBatch batch, PollResult conclusion) {
        if (batch.submission().pastRetention(run.clock.instant())) {
            return new PollResult.Lost(batch, ResultCollector.PAST_RETENTION);
        } else if (batch.submission().keyMark() != run.api.keyMark()) {
            return new PollResult.OtherAccount(batch);
        }
        return run.missing.goneForGood(batch) ? conclusion : new PollResult.Missing(batch);
    }

    /** Blank if its results are not found, which may pass. A download with no line proves nothing, so it fails. */
    private String sampleOf(RemoteMessageBatch remote) {
        String sample = samples.computeIfAbsent(
                remote.id(),
                id -> run.api.results(id).map(MessageBatchPoller::firstId).orElse(null));
        return Objects.requireNonNullElse(sample, "");
    }

    private static String firstId(MessageBatchApi.Download download) {
        try (download) {
            MessageBatchApi.RequestResult first = download.next();
            if (first == null) {
                throw ResultCollector.cutShort();
            }
            return first.customId();
        }
    }
}
