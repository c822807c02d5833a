package dev.triage.ports.in;

import dev.triage.domain.health.RunHalt;
import java.time.Duration;

/** Carries SIGTERM or Ctrl-C to a run, which then starts nothing new and saves what it can. */
public final class StopSignal {
    public static final RunHalt HALT = new RunHalt(RunHalt.Cause.SIGNAL, "asked to stop");

    /** Leaves time to save and close within the 30 s that Kubernetes allows. */
    public static final Duration GRACE = Duration.ofSeconds(20);

    private volatile boolean heeded;
    private volatile boolean raised;

    /** From now on, somebody looks at {@link #raised} and ends the command by itself. */
    public void heed() {
        heeded = true;
    }

    /** Returns whether it is worth waiting for the command to end. */
    public boolean raise() {
        raised = true;
        return heeded;
    }

    public boolean raised() {
        return raised;
    }
}
