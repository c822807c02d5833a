package dev.triage.app.job.direct;

import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.classify.Classifier;
import dev.triage.ports.Backend;
import dev.triage.ports.out.OutputValidator;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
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
final class ThreadedCallExecutor implements CallExecutor, AutoCloseable {
    private final Backend backend;
    private final Classifier classifier;

    /** Daemons, because no interrupt ends a blocked HTTP call. */
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "call");
        thread.setDaemon(true);
        return thread;
    });

    private final CompletionService<CallResult> results = new ExecutorCompletionService<>(threads);

    private final InstantSource clock;

    ThreadedCallExecutor(Backend backend, OutputValidator validator, InstantSource clock) {
        this.clock = clock;
        this.backend = backend;
        this.classifier = new Classifier(validator::validate);
    }

    @Override
    public void start(PreparedCall call) {
        var unused = results.submit(() -> {
            Reply reply = replyTo(call.request());
            return new CallResult(call, reply, classifier.classify(call.request(), reply), clock.instant());
        });
    }

    /** A backend should not throw. If one does, the other calls in flight must still be stored. */
    private Reply replyTo(Request request) {
        try {
            return backend.call(request);
        } catch (RuntimeException | StackOverflowError | LinkageError e) {
            // Only the backend could hide its key in the exception's message.
            return Reply.ofException(e.getClass().getName());
        }
    }

    @Override
    public List<CallResult> await(Instant deadline) {
        List<CallResult> ended = new ArrayList<>();
        try {
            Future<CallResult> next =
                    results.poll(Duration.between(clock.instant(), deadline).toNanos(), TimeUnit.NANOSECONDS);
            for (; next != null; next = results.poll()) {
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
