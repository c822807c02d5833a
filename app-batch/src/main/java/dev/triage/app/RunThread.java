package dev.triage.app;

import dev.triage.ports.in.RunSummary;
import dev.triage.ports.in.StopSignal;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/**
 * Gives a run that a Java program asked for a thread of its own. On the program's thread, the run would meet that program's
 * Spring transactions, and an interrupt would lose the calls in flight.
 */
final class RunThread {
    /** Inherited by the threads that a run starts, such as the one that reads the program's source. */
    private static final ThreadLocal<Thread> RUN = new InheritableThreadLocal<>();

    private RunThread() {}

    /** Whether this thread works for a run that has not ended, and so must not wait for it. */
    static boolean isCurrent() {
        Thread run = RUN.get();
        return run != null && run.isAlive();
    }

    /** Waits for the run to end. An interrupt stops it, and stays set for the caller. */
    static RunSummary await(Supplier<RunSummary> run, StopSignal stop) {
        FutureTask<RunSummary> task = new FutureTask<>(() -> {
            RUN.set(Thread.currentThread());
            return run.get();
        });
        new Thread(task, "triage-run").start();
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return task.get();
                } catch (InterruptedException e) {
                    interrupted = true;
                    stop.raise();
                }
            }
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
