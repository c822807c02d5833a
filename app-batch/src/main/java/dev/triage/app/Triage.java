package dev.triage.app;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.Ticket;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.in.Caller;
import dev.triage.ports.in.ReportInput;
import dev.triage.ports.in.RunRequest;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.RunSummary;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.in.UseCases;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.ports.out.ReportSource;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The engine, for a Java program. It is safe to share between threads. With a ledger, their calls take turns; without
 * one, they run side by side.
 *
 * @param <T> the type of a ticket
 */
public final class Triage<T> implements AutoCloseable {
    private final TriageBuilder.Setup<T> setup;
    private final ReadWriteLock calls = new ReentrantReadWriteLock(true);
    private final Set<StopSignal> running = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    Triage(TriageBuilder.Setup<T> setup) {
        this.setup = setup;
    }

    public static TriageBuilder<Ticket> builder() {
        return new TriageBuilder<>(ticket -> ticket);
    }

    /** As {@link #resolve(SourceRecord)}, for a report with no id. Its key is a hash of its text. */
    public TriageResult<T> resolve(String title, String body) {
        return resolve(SourceRecord.of(Map.of("title", title, "body", body)));
    }

    /**
     * Triages one report, with masking, retries and corrections. If the ledger has its result already, no call is made.
     *
     * @throws InvalidInput if no call can be made for it: it is empty, too large, forgotten, or dearer than the budget
     */
    public TriageResult<T> resolve(SourceRecord report) {
        CallbackRunListener<T> listener = new CallbackRunListener<>(setup);
        RunSettings waiting =
                setup.settings().toBuilder().noWait(false).distributed(false).build();
        return listener.onlyResult(run(request(ReportSource.single(report)), waiting, listener));
    }

    /** Reads the source, and triages all that is due. */
    public RunSummary run(ReportSource source) {
        return run(request(source));
    }

    /** Reads files and folders as the command line does, and triages all that is due. */
    public RunSummary run(Path... paths) {
        List<String> names =
                Stream.of(paths).map(path -> path.toAbsolutePath().toString()).toList();
        return run(RunRequest.run(names.isEmpty() ? null : ReportInput.files(names), ReportFilter.ALL));
    }

    /** Runs the retryable reports again. */
    public RunSummary retry() {
        return run(RunRequest.retry(ReportFilter.ALL));
    }

    public RunSummary run(RunRequest request) {
        return run(request, setup.settings(), new CallbackRunListener<>(setup));
    }

    /** All else that the command line does with the ledger: status, export, SQL, forget and so on. */
    public UseCases useCases() {
        if (!setup.keepsLedger()) {
            throw new InvalidInput("This Triage keeps no ledger. Give the builder one.");
        }
        Caller caller = caller(new StopSignal(), setup.onNotice());
        return new UseCaseWiring(setup.ledger().apply(caller), caller);
    }

    /** Stops the runs in progress, and returns once they have stored what they paid for. */
    @Override
    public void close() {
        closed = true;
        running.forEach(StopSignal::raise);
        if (!RunThread.isCurrent()) {
            calls.writeLock().lock();
            try {
                running.clear();
            } finally {
                calls.writeLock().unlock();
            }
        }
    }

    private RunSummary run(RunRequest request, RunSettings settings, CallbackRunListener<T> listener) {
        if (RunThread.isCurrent()) {
            throw new IllegalStateException("A source or a callback cannot start a run: it would wait for its own.");
        }
        Lock turn = setup.keepsLedger() ? calls.writeLock() : calls.readLock();
        turn.lock();
        running.add(listener.stop());
        try {
            if (closed) {
                throw new IllegalStateException("This Triage is closed.");
            }
            RunSummary summary = RunThread.await(
                    () -> {
                        Caller caller = caller(listener.stop(), listener::note);
                        try (LedgerDatabase database = setup.ledger().apply(caller)) {
                            return new UseCaseWiring(database, caller).runs().run(request, settings, listener);
                        }
                    },
                    listener.stop());
            listener.rethrowCallbackFailure();
            return summary;
        } finally {
            running.remove(listener.stop());
            turn.unlock();
        }
    }

    private Caller caller(StopSignal stop, Consumer<String> notices) {
        return new Caller("a Java program", setup.env(), Path.of("").toAbsolutePath(), stop, notices, setup.mask());
    }

    private static RunRequest request(ReportSource source) {
        return RunRequest.run(ReportInput.of(source), ReportFilter.ALL);
    }
}
