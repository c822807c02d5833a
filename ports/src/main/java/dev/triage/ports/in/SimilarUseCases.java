package dev.triage.ports.in;

import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.SimilarReport;
import java.util.List;
import java.util.function.Consumer;

/** Finds the reports that are most alike, with no model and no key. Each search first brings the index up to date. */
public interface SimilarUseCases {
    /** Gives the earlier reports that are nearest to each one that the filter picks, best first. */
    void earlierReports(ReportFilter filter, int limit, Consumer<SimilarReport> results);

    /** The text's first line counts as its title. */
    List<SimilarReport> reportsLike(String text, int limit);

    /** If not, the first search has to read every report. */
    boolean hasIndex();
}
