package dev.triage.app.job.direct;

import dev.triage.domain.Reply;
import dev.triage.domain.classify.Classifier;
import dev.triage.ports.Backend;
import dev.triage.ports.out.OutputValidator;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** A thread for each call in flight, which also classifies and validates its reply. */
public final class ThreadedCalls implements Calls, AutoCloseable {
    private final Backend backend;
    private final Classifier classifier;

    /** Daemons, because no interrupt ends a blocked HTTP call. */
    private final ExecutorService threads = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "call");
        thread.setDaemon(true);
        return thread;
    });

    private final CompletionService<Answer> answers = new ExecutorCompletionService<>(threads);

    /** Time that a change of the system's clock does not move. */
    private final Instant origin = Instant.now();

    private final long originNanos = System.nanoTime();

    public ThreadedCalls(Backend backend, OutputValidator validator) {
        this.backend = backend;
        this.classifier = new Classifier(validator::validate);
    }

    @Override
    public Instant instant() {
        return origin.plusNanos(System.nanoTime() - originNanos);
    }

    @Override
    public void start(Call call) {
        var unused = answers.submit(() -> {
            Reply reply = backend.call(call.request());
            return new Answer(call, reply, classifier.classify(call.request(), reply), instant());
        });
    }

    @Override
    public List<Answer> await(Instant deadline) {
        List<Answer> ended = new ArrayList<>();
        try {
            Future<Answer> next =
                    answers.poll(Duration.between(instant(), deadline).toNanos(), TimeUnit.NANOSECONDS);
            for (; next != null; next = answers.poll()) {
                ended.add(next.get());
            }
            return ended;
        } catch (InterruptedException | ExecutionException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        threads.shutdown();
        backend.close();
    }
}
