package dev.triage.app.job;

import java.util.List;

/** The work of a step, a chunk at a time. A chunk closes when its source says so, which Spring Batch's own cannot. */
public interface ChunkedWork<T> {
    /** Empty at the end. */
    List<T> read();

    void write(List<T> chunk);
}
