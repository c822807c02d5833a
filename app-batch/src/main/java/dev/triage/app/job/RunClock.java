package dev.triage.app.job;

import java.time.Duration;
import java.time.InstantSource;

/** The time, the sleeping and the jitter of a step. A test gives a virtual one. */
public interface RunClock extends InstantSource {
    void sleep(Duration time);

    /** A random number from 0 to 1, to spread retries out. */
    double jitter();
}
