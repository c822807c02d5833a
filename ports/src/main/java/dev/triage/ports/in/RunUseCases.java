package dev.triage.ports.in;

import java.util.Optional;

/**
 * The use cases that read reports or call the model. Each checks its input and settings before it stores or sends
 * anything, and throws {@link InvalidInput} if they cannot be used. A halt is part of the summary, and no exception.
 */
public interface RunUseCases {
    /** Reads the request's input, if it has any, and triages the reports that it picks. */
    RunSummary run(RunRequest request, RunSettings settings, RunListener listener);

    /** Counts and prices what {@link #run} would send. Sends and stores nothing, and needs no key. */
    CostEstimate estimate(RunRequest request, RunSettings settings, RunListener listener);

    /** Reads reports into the ledger, and calls no model. */
    RunSummary importReports(ReportInput input, RunListener listener);

    /** Reads as {@link #importReports} would, and stores nothing. The listener hears of each problem. */
    ImportPreview previewImport(ReportInput input, RunListener listener);

    /**
     * Cancels the open message batches, and stores the results that they had. Empty if none was open.
     *
     * @param abandon whether to give up on those that this key cannot cancel
     */
    Optional<RunSummary> cancel(boolean abandon, RunSettings settings, RunListener listener);

    /** Tries the schema, the ledger, the key and the backend, with one small call. */
    CheckResult check(RunSettings settings);

    /**
     * Works on the partitions of distributed runs until it is stopped. Of the settings, only the concurrency and the
     * executable's are used: each run brings the others.
     *
     * @return whether the stop cut a partition short
     */
    boolean serve(RunSettings settings, RunListener listener);
}
