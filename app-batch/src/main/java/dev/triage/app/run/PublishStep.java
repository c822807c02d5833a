package dev.triage.app.run;

import dev.triage.app.job.SystemRunClock;
import dev.triage.app.publish.PublishTask;
import dev.triage.app.publish.Publisher;
import dev.triage.app.publish.Publisher.PublishContext;
import dev.triage.app.review.TicketEditors;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Task;
import dev.triage.domain.publish.PublishSettings;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.ports.in.Caller;
import dev.triage.ports.in.PublishRequest;
import dev.triage.ports.in.PublishSummary;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.Tracker;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sets publishing up, and refuses what cannot work before anything is stored or sent. */
final class PublishStep implements AutoCloseable {
    private final Map<String, Tracker> trackers = new LinkedHashMap<>();
    private final PublishContext context;

    /** The projects are those that the ledger's reports were read from, for a request that names none. */
    PublishStep(
            PublishRequest request,
            List<String> projects,
            Task task,
            RunSettings settings,
            AdapterFactory adapters,
            Caller caller,
            RunListener listener) {
        PublishTask publishing = taskOf(request.settings(), task, adapters);
        for (TrackerUrl url : request.trackers().isEmpty() ? onOneHostEach(projects) : request.trackers()) {
            trackers.put(url.toString(), adapters.tracker(url, settings.patience()));
        }
        if (request.writes()) {
            publishing.check();
            trackers.values().forEach(publishing::check);
        }
        this.context = new PublishContext(
                request,
                publishing,
                trackers,
                new TicketEditors(adapters::schemaFields, adapters::validator)::review,
                settings.retryPolicy(),
                SystemRunClock.wall(),
                caller.stop(),
                listener);
    }

    static PublishTask taskOf(PublishSettings settings, Task task, AdapterFactory adapters) {
        String comment = settings.comment();
        return new PublishTask(
                settings,
                adapters.schemaValues(task.schema()),
                comment == null ? null : adapters.commentTemplate(comment));
    }

    /** With no run, it is a preview. */
    PublishSummary run(Ledger ledger, @Nullable Long runId) {
        return new Publisher(context, ledger, ledger.publications(), runId).run();
    }

    @Override
    public void close() {
        trackers.values().forEach(Tracker::close);
    }

    /** There is one token for each kind of tracker, and it must not go to two hosts unasked. */
    private static List<TrackerUrl> onOneHostEach(List<String> projects) {
        List<TrackerUrl> urls = projects.stream().map(TrackerUrl::parse).toList();
        if (urls.isEmpty()) {
            throw new InvalidInput("No report was read from a tracker, so there is nowhere to publish.");
        }
        if (urls.stream().map(url -> url.kind() + url.site()).distinct().count()
                > urls.stream().map(TrackerUrl::kind).distinct().count()) {
            throw new InvalidInput("The reports are from several hosts: " + String.join(", ", projects)
                    + ". Name the tracker to publish to.");
        }
        return urls;
    }
}
