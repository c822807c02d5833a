package dev.triage.ports.in;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.publish.PublishSettings;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.ports.ReportFilter;
import java.util.List;

/**
 * Which tickets to publish, and how.
 *
 * @param trackers the projects to publish to; with none, those that the ledger's reports were read from
 * @param filter for a report that it names, writes that had failed for good are tried again
 * @param maxWrites the most issues to change. With 0, people's changes to what was published are only taken in
 */
public record PublishRequest(PublishSettings settings, List<TrackerUrl> trackers, ReportFilter filter, int maxWrites) {
    public static final int DEFAULT_MAX_WRITES = 200;

    public PublishRequest {
        trackers = List.copyOf(trackers);
        if (maxWrites < 0) {
            throw new InvalidInput("The most issues to change must be at least 0.");
        }
    }

    public static PublishRequest of(PublishSettings settings) {
        return new PublishRequest(settings, List.of(), ReportFilter.ALL, DEFAULT_MAX_WRITES);
    }

    public boolean writes() {
        return maxWrites > 0;
    }
}
