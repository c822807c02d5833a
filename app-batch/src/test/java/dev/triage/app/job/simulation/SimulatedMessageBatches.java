package dev.triage.app.job.simulation;

import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.messagebatch.RemoteMessageBatch;
import dev.triage.ports.out.MessageBatchApi;
import dev.triage.ports.out.MessageBatchCallException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** The Message Batches API of one account, across its nights. A night may lose one create reply and cut one download. */
final class SimulatedMessageBatches implements MessageBatchApi {
    private record Created(String id, Instant createdAt, Instant endsAt, List<RequestResult> results) {}

    private final List<Created> newestFirst = new ArrayList<>();
    private final SplittableRandom random;
    private ObservedRun night;
    private boolean faultHitsEndpoints;
    private boolean losesAReply;
    private boolean cutsADownload;

    SimulatedMessageBatches(SplittableRandom random) {
        this.random = random;
    }

    /** The night's fault hits either these endpoints too, or only the model behind them. */
    void begin(ObservedRun next) {
        night = next;
        faultHitsEndpoints = random.nextBoolean();
        losesAReply = random.nextInt(3) == 0;
        cutsADownload = random.nextInt(4) == 0;
    }

    @Override
    public Upload newUpload(long mostBytes) {
        Map<String, Request> requests = new LinkedHashMap<>();
        int mostRequests = random.nextInt(2, 12);
        return new Upload() {
            @Override
            public boolean add(String customId, Request request) {
                if (requests.size() == mostRequests) {
                    return false;
                }
                requests.put(customId, request);
                night.packed(request);
                return true;
            }

            @Override
            public long size() {
                return requests.size();
            }

            @Override
            public RemoteMessageBatch create() {
                return createFrom(requests);
            }
        };
    }

    private RemoteMessageBatch createFrom(Map<String, Request> requests) {
        call();
        boolean replyLost = losesAReply;
        losesAReply = false;
        if (replyLost && random.nextBoolean()) {
            // Another program sends one of the same size.
            add(requests.keySet().stream()
                    .map(id -> new RequestResult("other", noResponse()))
                    .toList());
        }
        if (replyLost && random.nextInt(3) == 0) {
            throw new MessageBatchCallException(noResponse());
        }
        List<RequestResult> results = new ArrayList<>();
        requests.forEach((id, request) -> results.add(
                random.nextInt(results.size() + 1), new RequestResult(id, night.api.answerInMessageBatch(request))));
        Created created = add(results);
        night.step();
        if (replyLost) {
            throw new MessageBatchCallException(noResponse());
        }
        return describe(created);
    }

    @Override
    public Optional<RemoteMessageBatch> find(String id) {
        call();
        return Optional.of(describe(byId(id)));
    }

    @Override
    public Stream<RemoteMessageBatch> newestFirst() {
        call();
        return newestFirst.stream().map(this::describe);
    }

    @Override
    public Optional<Download> results(String id) {
        call();
        List<RequestResult> results = byId(id).results();
        boolean cut = cutsADownload;
        cutsADownload = false;
        Iterator<RequestResult> lines = results.subList(0, cut ? random.nextInt(results.size()) : results.size())
                .iterator();
        return Optional.of(new Download() {
            @Override
            public RequestResult next() {
                if (cut && !lines.hasNext() && random.nextBoolean()) {
                    throw new MessageBatchCallException(noResponse());
                }
                return lines.hasNext() ? lines.next() : null;
            }

            @Override
            public void close() {}
        });
    }

    @Override
    public void cancel(String id) {
        throw new AssertionError("no night cancels");
    }

    @Override
    public int keyMark() {
        return 0;
    }

    @Override
    public void close() {}

    private void call() {
        night.step();
        night.api.sleep(Duration.ofMillis(20));
        if (faultHitsEndpoints) {
            night.api.fault().ifPresent(reply -> {
                throw new MessageBatchCallException(reply);
            });
        }
    }

    private Created add(List<RequestResult> results) {
        Instant now = night.api.instant();
        Created created =
                new Created("msgbatch_" + newestFirst.size(), now, now.plusMillis(random.nextInt(1_000)), results);
        newestFirst.add(0, created);
        return created;
    }

    private Created byId(String id) {
        return newestFirst.stream().filter(it -> it.id().equals(id)).findAny().orElseThrow();
    }

    private RemoteMessageBatch describe(Created it) {
        Instant endedAt = it.endsAt().isAfter(night.api.instant()) ? null : it.endsAt();
        return new RemoteMessageBatch(it.id(), it.results().size(), it.createdAt(), endedAt, false);
    }

    private static Reply noResponse() {
        return Reply.of(ApiBehavior.CUT.response(""), null);
    }
}
