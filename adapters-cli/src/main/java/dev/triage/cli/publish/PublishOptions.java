package dev.triage.cli.publish;

import dev.triage.cli.common.OptionValues;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.in.PublishRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that {@code publish} and {@code run} share. */
public final class PublishOptions {
    @Mixin
    public TrackerOptions tracker = new TrackerOptions();

    @Option(
            names = "--max-writes",
            paramLabel = "N",
            order = 18,
            converter = OptionValues.OneOrMore.class,
            description = "Change at most N issues, newest first (default: 200).")
    int maxWrites = PublishRequest.DEFAULT_MAX_WRITES;

    /** To the projects that a run reads, if it reads any. */
    public PublishRequest request(List<TrackerUrl> read, ReportFilter filter) {
        return new PublishRequest(
                tracker.requiredSettings(), read.isEmpty() ? tracker.urls() : read, filter, maxWrites);
    }

    /** A run that does not publish still takes in what people did to the issues that it reads. */
    public @Nullable PublishRequest requestForReviews(List<TrackerUrl> read) {
        return read.isEmpty()
                ? null
                : tracker.settings()
                        .map(settings -> new PublishRequest(settings, read, ReportFilter.ALL, 0))
                        .orElse(null);
    }
}
