package dev.triage.cli.publish;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.publish.PublishSettings;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.UseCases;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The tracker, and the {@code publish} section of the settings, which has no option. */
public final class TrackerOptions {
    @Option(
            names = "--tracker",
            paramLabel = "URL",
            order = 16,
            description =
                    "The tracker's project, such as https://github.com/OWNER/REPOSITORY. Usually set in triage.yml.")
    @Nullable
    String tracker;

    private Supplier<Optional<PublishSettings>> settings = Optional::empty;

    /** Called once the file of settings is found. */
    public void readSettingsFrom(Supplier<Optional<PublishSettings>> settings) {
        this.settings = settings;
    }

    public List<String> paths() {
        return Stream.ofNullable(tracker).toList();
    }

    public List<TrackerUrl> urls() {
        return paths().stream().map(TrackerUrl::parse).toList();
    }

    public Optional<PublishSettings> settings() {
        return settings.get();
    }

    public List<TrackerCheckText> check(UseCases useCases, RunSettings run) {
        return urls().stream()
                .map(url -> new TrackerCheckText(
                        url.toString(),
                        useCases.trackers().check(url, settings().orElse(null), run),
                        settings().isPresent()))
                .toList();
    }

    public PublishSettings requiredSettings() {
        return settings()
                .orElseThrow(
                        () -> new InvalidInput(
                                "Nothing says what to publish. Add a `publish` section to triage.yml; `triage init URL` writes one."));
    }
}
