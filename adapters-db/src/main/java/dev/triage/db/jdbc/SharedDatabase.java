package dev.triage.db.jdbc;

import dev.triage.ports.out.WorkerRegistry;

/** A database on a server, where workers write beside the holder of the lock. */
public interface SharedDatabase extends Database {
    /** Whether there is a ledger in this release's format. Refuses one from a newer release. */
    boolean ready();

    /** Opens it without the lock, to store outcomes only. */
    LockedDatabase join();

    WorkerRegistry workerRegistry();
}
