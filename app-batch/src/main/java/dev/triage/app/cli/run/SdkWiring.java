package dev.triage.app.cli.run;

import dev.triage.app.cli.Shell;
import dev.triage.domain.Request;
import dev.triage.domain.Task;
import dev.triage.ports.Backend;
import dev.triage.ports.Validator;
import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.agent.AgentBackend;
import dev.triage.sdk.agent.ScriptedAgentBackend;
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

    static Backend backend(Shell shell, BackendOptions options, Task task) {
        BackendSettings settings = new BackendSettings(
                task,
                options.model,
                BackendOptions.apiKey(shell),
                shell.variable("ANTHROPIC_BASE_URL").orElse(null),
                options.timeout);
        return switch (options.kind) {
            case MESSAGES -> new MessagesBackend(settings, shell.env());
            case AGENT -> AgentBackend.start(settings, options.executable(shell), shell.env(), options.passEnv);
        };
    }

    static Backend scriptedAgent(Function<Request, String> streams) {
        return new ScriptedAgentBackend(streams);
    }
}
