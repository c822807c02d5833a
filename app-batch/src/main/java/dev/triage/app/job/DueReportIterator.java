package dev.triage.app.job;

import dev.triage.domain.retry.DueReport;
import dev.triage.ports.out.DueScope;
import dev.triage.ports.out.Ledger;
import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** The reports that are due, each once, a page in memory at a time. */
public final class DueReportIterator implements Iterator<DueReport> {
    private final Ledger ledger;
    private final DueScope scope;
    private Iterator<DueReport> page = Collections.emptyIterator();
    private long lastRevisionId;
    private boolean ended;

    public DueReportIterator(Ledger ledger, DueScope scope) {
        this.ledger = ledger;
        this.scope = scope;
    }

    @Override
    public boolean hasNext() {
        if (!page.hasNext() && !ended) {
            page = ledger.due().page(scope, lastRevisionId).iterator();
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
