package dev.triage.app.run;

import dev.triage.app.job.TriageJob;
import dev.triage.app.job.TriageStep;
import dev.triage.app.job.messagebatch.MessageBatchMode;
import dev.triage.app.query.TicketFields;
import dev.triage.app.review.TicketEditors;
import dev.triage.app.similar.SimilarStep;
import dev.triage.domain.Provider;
import dev.triage.domain.Task;
import dev.triage.domain.cost.ModelName;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.in.BackendKind;
import dev.triage.ports.in.Caller;
import dev.triage.ports.in.CheckResult;
import dev.triage.ports.in.CostEstimate;
import dev.triage.ports.in.ImportPreview;
import dev.triage.ports.in.PublishRequest;
import dev.triage.ports.in.ReportInput;
import dev.triage.ports.in.RunKind;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.RunRequest;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.RunSummary;
import dev.triage.ports.in.RunUseCases;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.ports.out.ReportSource;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes a run from its request to its summary. All is checked before anything is stored. */
public record RunService(LedgerDatabase database, AdapterFactory adapters, Caller caller) implements RunUseCases {
    @Override
    public RunSummary run(RunRequest request, RunSettings settings, RunListener listener) {
        if (request.kind() != RunKind.RUN && request.kind() != RunKind.RETRY) {
            throw new IllegalArgumentException("only a run or a retry calls the model, got " + request.kind());
        }
        try (ReportSource source = sourceOf(request, settings)) {
            TaskOverride override = TaskOverride.of(settings, adapters);
            if (settings.distributed()) {
                database.forWorkers();
            } else {
                adapters.requireApiKey(settings);
            }
            caller.stop().heed();
            try (LazyLedger ledger = new LazyLedger(database, caller.name(), listener::note)) {
                Task task = override.over(ledger.task());
                // Whoever pipes in one report is waiting for its answer.
                RunSettings forInput = request.isSingleReport()
                        ? settings.toBuilder().waitsOutOutages(false).build()
                        : settings;
                try (TriageStep step = new TriageStepFactory(adapters).forRun(forInput, task, database);
                        PublishStep publish = publishStep(request, ledger, task, settings, listener)) {
                    TriageJob job = new TriageJob(ledger.get(), request, source, caller.stop(), listener)
                            .publishing(publish == null ? null : runId -> publish.run(ledger.get(), runId))
                            .with(SimilarStep.of(settings, database));
                    job.checkRequest(task);
                    refitReviews(ledger, task, listener);
                    noteChangeOfModel(ledger.get(), settings.model(), listener);
                    return job.run(task, step);
                }
            }
        }
    }

    @Override
    public CostEstimate estimate(RunRequest request, RunSettings settings, RunListener listener) {
        try (ReportSource source = sourceOf(request, settings)) {
            return new DryRun(settings, adapters, caller.name()).estimate(database, request, source, listener);
        }
    }

    @Override
    public RunSummary importReports(ReportInput input, RunListener listener) {
        try (ReportSource source = adapters.source(
                        input, database, RunSettings.builder().build().patience());
                LazyLedger ledger = new LazyLedger(database, caller.name(), listener::note)) {
            caller.stop().heed();
            RunRequest request = new RunRequest(RunKind.IMPORT, input, ReportFilter.ALL);
            return new TriageJob(ledger.get(), request, source, caller.stop(), listener).runIntakeOnly();
        }
    }

    @Override
    public ImportPreview previewImport(ReportInput input, RunListener listener) {
        try (ReportSource source =
                adapters.source(input, database, RunSettings.builder().build().patience())) {
            return ImportDryRun.of(source, database, caller.name(), listener);
        }
    }

    @Override
    public Optional<RunSummary> cancel(boolean abandon, RunSettings settings, RunListener listener) {
        caller.stop().heed();
        try (LazyLedger ledger = new LazyLedger(database.existing(), caller.name(), listener::note)) {
            if (ledger.get().messageBatches().open().isEmpty()) {
                return Optional.empty();
            }
            RunSettings sendingNothing = settings.toBuilder()
                    .backend(BackendKind.BATCHES)
                    .provider(Provider.ANTHROPIC)
                    .budget(null)
                    .build();
            RunRequest request = new RunRequest(RunKind.CANCEL, null, ReportFilter.ALL);
            // Nothing is sent, so the client need not be made for the ledger's task, which it might refuse.
            try (TriageStep step = new TriageStepFactory(adapters)
                    .messageBatches(
                            sendingNothing,
                            Task.BUILT_IN,
                            abandon ? MessageBatchMode.ABANDON : MessageBatchMode.CANCEL)) {
                return Optional.of(
                        new TriageJob(ledger.get(), request, null, caller.stop(), listener).run(ledger.task(), step));
            }
        }
    }

    @Override
    public CheckResult check(RunSettings settings) {
        return new SetupCheck(database, adapters, caller).run(settings);
    }

    @Override
    public boolean serve(RunSettings settings, RunListener listener) {
        return new WorkerService(database, adapters, settings, caller.stop(), listener).serve();
    }

    /** A run with nothing to read needs a ledger that is there already. */
    private @Nullable ReportSource sourceOf(RunRequest request, RunSettings settings) {
        ReportInput input = request.input();
        if (input == null) {
            database.existing();
            refuseSlips(request.filter());
            return null;
        }
        return adapters.source(input, database, settings.patience());
    }

    /** A field, a run or a task that does not exist must leave no run behind. */
    private void refuseSlips(ReportFilter filter) {
        if (!filter.where().isEmpty() || filter.limitsLastAttempt()) {
            database.audit().read(ledger -> {
                TicketFields.of(ledger, adapters::schemaFields).check(filter);
                return ledger.reports(filter).findAny();
            });
        }
    }

    private static void noteChangeOfModel(Ledger ledger, String model, RunListener listener) {
        ledger.attempts()
                .lastModel()
                .filter(last -> !last.startsWith(model) && !ModelName.same(last, model))
                .ifPresent(last -> listener.note("This run uses " + model + ". The last call went to " + last + "."));
    }

    /** A ticket must pass its schema, with people's values too. */
    private void refitReviews(LazyLedger ledger, Task task, RunListener listener) {
        if (ledger.get()
                .tasks()
                .current()
                .filter(before -> !before.schema().equals(task.schema()))
                .isPresent()) {
            TicketEditors editors = new TicketEditors(adapters::schemaFields, adapters::validator);
            int lapsed = ledger.get()
                    .reviews()
                    .refit((review, version) -> editors.of(task.schema()).fit(review, version));
            if (lapsed > 0) {
                listener.note("The new schema has no place for " + lapsed
                        + " of the values that people gave. Those stay on record, and are left out of new tickets.");
            }
        }
    }

    private @Nullable PublishStep publishStep(
            RunRequest request, LazyLedger ledger, Task task, RunSettings settings, RunListener listener) {
        PublishRequest publish = request.publish();
        if (publish == null) {
            return null;
        }
        List<String> projects = request.input() instanceof ReportInput.TrackerInput read
                ? read.urls().stream().map(TrackerUrl::toString).toList()
                : database.exists() ? ledger.get().publications().projects() : List.of();
        return new PublishStep(publish, projects, task, settings, adapters, caller, listener);
    }
}
