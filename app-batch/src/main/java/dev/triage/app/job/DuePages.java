package dev.triage.app.job;

import dev.triage.domain.next.DueReport;
import dev.triage.ports.Ledger;
import dev.triage.ports.Scope;
import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** The reports that are due, each once, a page in memory at a time. */
public final class DuePages implements Iterator<DueReport> {
    private final Ledger ledger;
    private final Scope scope;
    private Iterator<DueReport> page = Collections.emptyIterator();
    private long lastRevisionId;
    private boolean ended;

    public DuePages(Ledger ledger, Scope scope) {
        this.ledger = ledger;
        this.scope = scope;
    }

    @Override
    public boolean hasNext() {
        if (!page.hasNext() && !ended) {
            page = ledger.due(scope, lastRevisionId).iterator();
            ended = !page.hasNext();
        }
        return page.hasNext();
    }

    @Override
    public DueReport next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        DueReport report = page.next();
        lastRevisionId = report.revisionId();
        return report;
    }
}
