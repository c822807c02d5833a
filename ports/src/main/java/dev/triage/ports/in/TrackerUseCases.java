package dev.triage.ports.in;

import dev.triage.domain.publish.PublishSettings;
import dev.triage.domain.tracker.IssueValue;
import dev.triage.domain.tracker.TrackerUrl;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The use cases that speak to a tracker and call no model. A tracker is read as a run's {@link ReportInput}. */
public interface TrackerUseCases {
    /** Writes the tickets to their issues, as a run of its own. Of the settings, only the tries and the patience are used. */
    PublishSummary publish(PublishRequest request, RunSettings settings, RunListener listener);

    /** Tells the listener each write that {@link #publish} would make. It reads the tracker, and changes nothing anywhere. */
    PublishSummary preview(PublishRequest request, RunSettings settings, RunListener listener);

    /** A schema and settings to start from, with the project's own labels, or its priorities and components. */
    StarterSetup suggest(TrackerUrl url);

    /** Tries the token and its rights and, if there are settings for publishing, holds them to the schema and the project. */
    TrackerCheck check(TrackerUrl url, @Nullable PublishSettings publish, RunSettings settings);

    /** The labels that are left out record what people decided, such as {@code wontfix}. */
    record StarterSetup(String schema, PublishSettings publish, List<String> leftOut) {}

    /**
     * What a check found.
     *
     * @param failure why the project could not be read, or null
     * @param missing values that the settings may call for, and that the project lacks
     */
    record TrackerCheck(@Nullable String failure, String account, boolean mayWrite, List<IssueValue> missing) {}
}
