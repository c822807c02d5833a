package dev.triage.app;

import dev.triage.app.run.AdapterFactory;
import dev.triage.db.LedgerDatabases;
import dev.triage.domain.Task;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.files.FileReportSource;
import dev.triage.ports.Backend;
import dev.triage.ports.in.Caller;
import dev.triage.ports.in.ReportInput;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.UseCaseFactory;
import dev.triage.ports.out.CommentTemplate;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.ports.out.MessageBatchApi;
import dev.triage.ports.out.OutputValidator;
import dev.triage.ports.out.ReportSource;
import dev.triage.ports.out.Tracker;
import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.agent.AgentBackend;
import dev.triage.sdk.messagebatch.MessageBatchClient;
import dev.triage.sdk.messages.MessagesBackend;
import dev.triage.sdk.provider.Account;
import dev.triage.sdk.schema.DuplicateOfSchema;
import dev.triage.sdk.schema.ReasoningFields;
import dev.triage.sdk.schema.SchemaFields;
import dev.triage.sdk.schema.SchemaValidator;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Chooses the adapter behind each port. */
record AdapterWiring(Caller caller) implements AdapterFactory {
    @Override
    public void requireApiKey(RunSettings settings) {
        var unused = new Account(settings.provider(), caller.env());
    }

    @Override
    public boolean isRegional(RunSettings settings) {
        return Account.isRegional(settings.provider(), settings.model(), caller.env());
    }

    @Override
    public String checkedSchema(String text) {
        String schema = SchemaValidator.of(text).schema();
        ReasoningFields.warning(schema).ifPresent(caller.notices());
        return schema;
    }

    @Override
    public OutputValidator validator(Task task) {
        return SchemaValidator.of(DuplicateOfSchema.applyTo(task).schema());
    }

    @Override
    public Map<String, List<String>> schemaFields(String schema) {
        return SchemaFields.of(schema);
    }

    @Override
    public Backend backend(RunSettings settings, Task task) {
        return switch (settings.backend()) {
            case MESSAGES, BATCHES -> new MessagesBackend(backendSettings(settings, task), caller.env());
            case AGENT ->
                AgentBackend.start(
                        backendSettings(settings, task),
                        executable(settings.claude()),
                        caller.env(),
                        settings.passEnv());
        };
    }

    @Override
    public MessageBatchApi messageBatchApi(RunSettings settings, Task task) {
        return new MessageBatchClient(backendSettings(settings, task), caller.env());
    }

    @Override
    public Tracker tracker(TrackerUrl url, Duration patience) {
        return new TrackerWiring(caller).tracker(url, patience);
    }

    @Override
    public CommentTemplate commentTemplate(String text) {
        return new TrackerWiring(caller).template(text);
    }

    @Override
    public Map<String, List<String>> schemaValues(String schema) {
        return SchemaFields.withItems(schema);
    }

    @Override
    public ReportSource source(ReportInput input, LedgerDatabase ledger, Duration patience) {
        if (input instanceof ReportInput.TrackerInput trackers) {
            return new TrackerWiring(caller).source(trackers, patience);
        }
        if (input instanceof ReportInput.SourceInput own) {
            return caller.mask().isEmpty()
                    ? own.source()
                    : new MaskedSource(own.source(), own.source().options().masking(caller.mask()));
        }
        ReportInput.FileInput files = (ReportInput.FileInput) input;
        return new FileReportSource(
                files.paths().stream()
                        .map(path -> path.equals("-") ? path : path(path).toString())
                        .toList(),
                files.stdin(),
                files.options().masking(caller.mask()),
                files.encoding(),
                Path.of(ledger.name()));
    }

    @Override
    public LedgerDatabase ledgerAt(String location) {
        if (!UseCaseFactory.isUrl(location)) {
            return LedgerDatabases.inFolder(path(location), caller.actor());
        }
        return LedgerDatabases.onPostgres(
                location, caller.env(), caller.actor(), caller.notices(), caller::stopBecause);
    }

    private BackendSettings backendSettings(RunSettings settings, Task task) {
        return new BackendSettings(
                DuplicateOfSchema.applyTo(task),
                settings.model(),
                new Account(settings.provider(), caller.env()),
                settings.timeout());
    }

    /** A bare name is left for the PATH. */
    private String executable(String claude) {
        return claude.contains("/") ? path(claude).toString() : claude;
    }

    private Path path(String name) {
        return caller.directory().resolve(name).normalize();
    }
}
