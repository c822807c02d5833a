package dev.triage.standin;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;

/**
 * The account's Message Batches, and what a test may do to them. A batch ends at once unless it is held. In a batch, the
 * step {@code expire} expires, and {@code cut} leaves its result out.
 */
public final class MessageBatchControls {
    /** Newest first. */
    final List<StandInMessageBatch> all = new ArrayList<>();

    final Queue<String> creates = new ArrayDeque<>();
    final Queue<String> downloads = new ArrayDeque<>();
    int mostBytes = Integer.MAX_VALUE;
    int hiddenLooks;
    int hiddenResults;

    private int made;
    private boolean holding;
    private Duration clockAhead = Duration.ZERO;

    MessageBatchControls() {}

    /** New batches stay in progress until {@link #endAll}. */
    public synchronized void hold() {
        holding = true;
    }

    public synchronized void endAll() {
        holding = false;
        all.forEach(batch -> batch.ended = true);
    }

    /** What becomes of the next creates: {@code ok}, an error step, {@code drop} (its reply is lost) or {@code vanish} (it is). */
    public synchronized void creates(String... steps) {
        creates.addAll(List.of(steps));
    }

    /** Where the next downloads stop, halfway: {@code cut} breaks the connection, and {@code short} ends cleanly. */
    public synchronized void downloads(String... steps) {
        downloads.addAll(List.of(steps));
    }

    /** So many of the next looks at a batch, and of the next downloads, get a 404. */
    public synchronized void hide(int looks, int results) {
        hiddenLooks = looks;
        hiddenResults = results;
    }

    public synchronized void refuseAbove(int bytes) {
        mostBytes = bytes;
    }

    public synchronized void setClock(Duration ahead) {
        clockAhead = ahead;
    }

    /** Adds another program's batch. */
    public synchronized void foreign(int requests) {
        StandInMessageBatch batch = add();
        IntStream.rangeClosed(1, requests).forEach(n -> batch.add("theirs-" + n, ErrorSteps.invalid("not yours")));
    }

    public synchronized void archiveAll() {
        all.forEach(batch -> batch.archived = true);
    }

    public synchronized void deleteAll() {
        all.clear();
    }

    /** Oldest first. */
    public synchronized List<Integer> sizes() {
        return IntStream.rangeClosed(1, all.size())
                .mapToObj(n -> all.get(all.size() - n).lines.size())
                .toList();
    }

    public synchronized long cancelled() {
        return all.stream().filter(batch -> batch.cancelled).count();
    }

    StandInMessageBatch add() {
        StandInMessageBatch batch =
                new StandInMessageBatch("msgbatch_" + ++made, Instant.now().plus(clockAhead));
        batch.ended = !holding;
        all.add(0, batch);
        return batch;
    }
}
