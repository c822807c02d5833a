package dev.triage.db.search;

import dev.triage.ports.out.IndexSource;
import dev.triage.ports.out.SearchIndex;
import java.util.function.LongPredicate;

/** For a ledger that leaves nothing on disk. It is built anew for each use. */
public final class MemoryIndex implements SearchIndex {
    @Override
    public boolean exists() {
        return false;
    }

    @Override
    public Searcher open(IndexSource source, boolean keep, LongPredicate goOn) {
        return IndexUpdate.inMemory(source, goOn);
    }

    @Override
    public void erase() {}
}
