package dev.triage.app.cli.run;

import dev.triage.app.cli.Shell;
import dev.triage.app.job.Triager;
import dev.triage.app.job.batches.BatchTriager;
import dev.triage.app.job.batches.Terms;
import dev.triage.domain.Request;
import dev.triage.domain.Task;
import dev.triage.ports.Backend;
import dev.triage.ports.Batches;
import dev.triage.ports.Validator;
import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.agent.AgentBackend;
import dev.triage.sdk.agent.ScriptedAgentBackend;
import dev.triage.sdk.batches.MessageBatches;
import dev.triage.sdk.messages.MessagesBackend;
import dev.triage.sdk.schema.SchemaValidator;
import java.util.function.Function;

/** Where the backends and the validator are chosen. */
final class SdkWiring {
    private SdkWiring() {}

    static Validator validator(Task task) {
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

    static Batches batches(Shell shell, BackendOptions options, Task task) {
        return new MessageBatches(settings(shell, options, task), shell.env());
    }

    static Triager batchTriager(Shell shell, BackendOptions options, Task task, Terms terms) {
        return new BatchTriager(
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
