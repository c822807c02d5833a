package dev.triage.app.run;

import dev.triage.app.job.TriageJob;
import dev.triage.app.publish.PublishTask;
import dev.triage.app.publish.StarterSchema;
import dev.triage.app.query.TicketFields;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Task;
import dev.triage.domain.publish.PublishSettings;
import dev.triage.domain.tracker.IssueValue;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.ports.in.Caller;
import dev.triage.ports.in.PublishRequest;
import dev.triage.ports.in.PublishSummary;
import dev.triage.ports.in.RunKind;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.RunRequest;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.TrackerUseCases;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.ports.out.Tracker;
import dev.triage.ports.out.TrackerException;
import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Publishing as a run of its own, and the two looks at a tracker that come before the first run. */
public record TrackerService(LedgerDatabase database, AdapterFactory adapters, Caller caller)
        implements TrackerUseCases {
    /** Somebody is waiting at the terminal. */
    private static final Duration SHORT_PATIENCE = Duration.ofSeconds(30);

    @Override
    public PublishSummary publish(PublishRequest request, RunSettings settings, RunListener listener) {
        RunRequest run = new RunRequest(RunKind.PUBLISH, null, request.filter());
        return withStep(
                request,
                settings,
                listener,
                (ledger, step) -> new TriageJob(ledger, run, null, caller.stop(), listener)
                        .publishing(runId -> step.run(ledger, runId))
                        .runPublishOnly());
    }

    @Override
    public PublishSummary preview(PublishRequest request, RunSettings settings, RunListener listener) {
        return withStep(request, settings, listener, (ledger, step) -> step.run(ledger, null));
    }

    @Override
    public StarterSetup suggest(TrackerUrl url) {
        try (Tracker tracker = adapters.tracker(url, SHORT_PATIENCE)) {
            return StarterSchema.of(tracker);
        } catch (TrackerException e) {
            throw new InvalidInput(e.reason(), e);
        }
    }

    @Override
    public TrackerCheck check(TrackerUrl url, @Nullable PublishSettings publish, RunSettings settings) {
        try (Tracker tracker = adapters.tracker(url, SHORT_PATIENCE)) {
            List<IssueValue> missing = List.of();
            if (publish != null) {
                PublishTask task = PublishStep.taskOf(
                        publish, TaskOverride.of(settings, adapters).over(storedTask()), adapters);
                task.check();
                task.check(tracker);
                tracker.access();
                missing = task.missingFrom(tracker);
            }
            return new TrackerCheck(
                    null, tracker.access().account(), tracker.access().mayWrite(), missing);
        } catch (TrackerException e) {
            return new TrackerCheck(e.reason(), "", false, List.of());
        }
    }

    private Task storedTask() {
        try (LazyLedger ledger = new LazyLedger(database, caller.name(), caller.notices())) {
            return ledger.task();
        }
    }

    private PublishSummary withStep(
            PublishRequest request,
            RunSettings settings,
            RunListener listener,
            BiFunction<Ledger, PublishStep, PublishSummary> work) {
        if (!request.filter().where().isEmpty()) {
            database.existing().audit().read(ledger -> {
                TicketFields.of(ledger, adapters::schemaFields).check(request.filter());
                return true;
            });
        }
        caller.stop().heed();
        try (LazyLedger ledger = new LazyLedger(database.existing(), caller.name(), listener::note);
                PublishStep step = new PublishStep(
                        request,
                        ledger.get().publications().projects(),
                        ledger.task(),
                        settings,
                        adapters,
                        caller,
                        listener)) {
            ledger.get().publications().candidates(List.of(), request.filter()); // A wrong key leaves no run behind.
            return work.apply(ledger.get(), step);
        }
    }
}
