package dev.triage.cli.run;

import dev.triage.app.job.TriageStep;
import dev.triage.app.job.messagebatch.MessageBatchStep;
import dev.triage.app.job.messagebatch.Terms;
import dev.triage.cli.Shell;
import dev.triage.domain.Request;
import dev.triage.domain.Task;
import dev.triage.ports.Backend;
import dev.triage.ports.out.MessageBatchApi;
import dev.triage.ports.out.OutputValidator;
import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.agent.AgentBackend;
import dev.triage.sdk.agent.ScriptedAgentBackend;
import dev.triage.sdk.messagebatch.MessageBatchClient;
import dev.triage.sdk.messages.MessagesBackend;
import dev.triage.sdk.schema.SchemaValidator;
import java.util.function.Function;

/** Where the backends and the validator are chosen. */
final class SdkWiring {
    private SdkWiring() {}

    static OutputValidator validator(Task task) {
        return SchemaValidator.of(task.schema());
    }

    /** The schema in the one spelling that the ledger compares. Throws if it is no usable draft-07. */
    static String checkedSchema(String text) {
        return SchemaValidator.of(text).schema();
    }

    /** On batches, this is what the probe goes through. */
    static Backend backend(Shell shell, BackendOptions options, Task task) {
        BackendSettings settings = settings(shell, options, task);
        return switch (options.kind) {
            case MESSAGES, BATCHES -> new MessagesBackend(settings, shell.env());
            case AGENT ->
                AgentBackend.start(settings, options.agent.executable(shell), shell.env(), options.agent.passEnv);
        };
    }

    static Backend scriptedAgent(Function<Request, String> streams) {
        return new ScriptedAgentBackend(streams);
    }

    static MessageBatchApi batches(Shell shell, BackendOptions options, Task task) {
        return new MessageBatchClient(settings(shell, options, task), shell.env());
    }

    static TriageStep batchTriager(Shell shell, BackendOptions options, Task task, Terms terms) {
        return new MessageBatchStep(
                terms, batches(shell, options, task), backend(shell, options, task), SdkWiring::validator);
    }

    private static BackendSettings settings(Shell shell, BackendOptions options, Task task) {
        return new BackendSettings(
                task,
                options.model,
                BackendOptions.apiKey(shell),
                shell.variable("ANTHROPIC_BASE_URL").orElse(null),
                options.timeout);
    }
}
