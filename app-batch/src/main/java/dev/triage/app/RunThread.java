package dev.triage.app;

import dev.triage.ports.in.RunSummary;
import dev.triage.ports.in.StopSignal;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * The thread of one run that a Java program asked for. On the program's own thread, the run would meet that program's
 * Spring transactions, and an interrupt would lose the calls in flight.
 */
final class RunThread extends Thread {
    private RunThread(Runnable work) {
        super(work, "triage-run");
    }

    static boolean isCurrent() {
        return currentThread() instanceof RunThread;
    }

    /** Waits for the run to end. An interrupt stops it, and stays set for the caller. */
    static RunSummary await(Callable<RunSummary> run, StopSignal stop) {
        FutureTask<RunSummary> task = new FutureTask<>(run);
        new RunThread(task).start();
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
                currentThread().interrupt();
            }
        }
    }
}
