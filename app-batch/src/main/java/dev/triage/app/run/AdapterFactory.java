package dev.triage.app.run;

import dev.triage.domain.Task;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.ports.Backend;
import dev.triage.ports.in.ReportInput;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.out.CommentTemplate;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.ports.out.MessageBatchApi;
import dev.triage.ports.out.OutputValidator;
import dev.triage.ports.out.ReportSource;
import dev.triage.ports.out.Tracker;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Makes the adapters that a run needs. Each method throws {@link InvalidInput} if this machine or the settings rule that out. */
public interface AdapterFactory {
    /** So that a run with no key is refused before it takes the ledger. */
    void requireApiKey(RunSettings settings);

    /** Whether calls would cost the price of a region. Needs no key. */
    boolean isRegional(RunSettings settings);

    /** The schema in the one spelling that the ledger compares. */
    String checkedSchema(String text);

    OutputValidator validator(Task task);

    /** A schema's top-level fields in order, each with its values if it is an enum or a boolean. */
    Map<String, List<String>> schemaFields(String schema);

    /** On message batches, this is what the probe goes through. */
    Backend backend(RunSettings settings, Task task);

    MessageBatchApi messageBatchApi(RunSettings settings, Task task);

    /** The patience is the longest that a tracker's rate limit is waited out. */
    ReportSource source(ReportInput input, LedgerDatabase ledger, Duration patience);

    Tracker tracker(TrackerUrl url, Duration patience);

    CommentTemplate commentTemplate(String text);

    /** As {@link #schemaFields}, and a list has the values of its items. */
    Map<String, List<String>> schemaValues(String schema);

    /** The location is a folder, or a PostgreSQL URL. */
    LedgerDatabase ledgerAt(String location);
}
