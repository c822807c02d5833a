package dev.triage.db.jdbc;

/** A lock that ends when it is closed, or with its process. */
public interface HeldLock extends AutoCloseable {
    @Override
    void close();
}
