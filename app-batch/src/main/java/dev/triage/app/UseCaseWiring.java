package dev.triage.app;

import dev.triage.app.admin.AdminService;
import dev.triage.app.demo.DemoService;
import dev.triage.app.notification.NotificationService;
import dev.triage.app.query.QueryService;
import dev.triage.app.review.ReviewService;
import dev.triage.app.review.TicketEditors;
import dev.triage.app.run.AdapterFactory;
import dev.triage.app.run.RunService;
import dev.triage.app.run.TrackerService;
import dev.triage.app.similar.SimilarService;
import dev.triage.app.trial.TrialService;
import dev.triage.files.LabelFiles;
import dev.triage.files.RecordFileReader;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.in.AdminUseCases;
import dev.triage.ports.in.Caller;
import dev.triage.ports.in.DemoUseCase;
import dev.triage.ports.in.Notifier;
import dev.triage.ports.in.ReviewUseCases;
import dev.triage.ports.in.RunUseCases;
import dev.triage.ports.in.SimilarUseCases;
import dev.triage.ports.in.TrackerUseCases;
import dev.triage.ports.in.TrialUseCase;
import dev.triage.ports.in.UseCases;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.sdk.agent.ScriptedAgentBackend;
import dev.triage.sdk.schema.SchemaFields;
import dev.triage.trackers.webhook.SlackWebhook;
import java.util.List;
import java.util.Map;

/** Puts each use case together when it is asked for, so that a command loads only what it uses. */
public final class UseCaseWiring implements UseCases {
    private final LedgerDatabase database;
    private final Caller caller;
    private final AdapterFactory adapters;

    UseCaseWiring(LedgerDatabase database, Caller caller) {
        this.database = database;
        this.caller = caller;
        this.adapters = new AdapterWiring(caller);
    }

    /** The {@link UseCaseFactory}. */
    public static UseCases forLedger(String location, Caller caller) {
        return new UseCaseWiring(new AdapterWiring(caller).ledgerAt(location), caller);
    }

    @Override
    public String ledgerName() {
        return database.name();
    }

    @Override
    public RunUseCases runs() {
        return new RunService(database, adapters, caller);
    }

    @Override
    public TrialUseCase trials() {
        return new TrialService(database, adapters, queries(), caller);
    }

    @Override
    public QueryService queries() {
        return new QueryService(database, SchemaFields::of, new LabelFiles());
    }

    @Override
    public ReviewUseCases reviews() {
        return new ReviewService(
                database,
                new TicketEditors(adapters::schemaFields, adapters::validator),
                RecordFileReader::forEach,
                caller);
    }

    @Override
    public SimilarUseCases similar() {
        return new SimilarService(database, queries(), caller.notices());
    }

    @Override
    public AdminUseCases admin() {
        return new AdminService(database, adapters::ledgerAt, caller.name());
    }

    @Override
    public Notifier notifier(String webhookUrl, Map<String, List<String>> where) {
        return new NotificationService(
                database, adapters, caller.name(), new SlackWebhook(webhookUrl), ReportFilter.ALL.withWhere(where));
    }

    @Override
    public DemoUseCase demo() {
        return new DemoService(database, adapters, ScriptedAgentBackend::new, caller);
    }

    @Override
    public TrackerUseCases trackers() {
        return new TrackerService(database, adapters, caller);
    }
}
