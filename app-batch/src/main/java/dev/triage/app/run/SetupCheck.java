package dev.triage.app.run;

import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.Task;
import dev.triage.domain.classify.Classifier;
import dev.triage.domain.retry.ProbeVerdict;
import dev.triage.ports.Backend;
import dev.triage.ports.in.BackendKind;
import dev.triage.ports.in.Caller;
import dev.triage.ports.in.CheckResult;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.ports.out.MessageBatchApi;
import dev.triage.ports.out.MessageBatchCallException;
import java.util.Optional;

/** Tries what a run would need, with the probe as its one call. */
record SetupCheck(LedgerDatabase database, AdapterFactory adapters, Caller caller) {
    CheckResult run(RunSettings settings) {
        TaskOverride override = TaskOverride.of(settings, adapters);
        settings.price(); // A run would refuse a model with no price.
        Task task;
        try (LazyLedger ledger = new LazyLedger(database, caller.name(), caller.notices())) {
            task = override.over(ledger.task());
        }
        Classifier classifier = new Classifier(adapters.validator(task)::validate);
        Reply reply;
        try (Backend backend = adapters.backend(settings, task)) {
            reply = backend.call(Request.PROBE);
        }
        if (settings.backend() == BackendKind.BATCHES) {
            reply = refusalOfMessageBatches(settings, task).orElse(reply.forMessageBatches());
        }
        return new CheckResult(
                task.schema().equals(Task.BUILT_IN.schema()),
                database.exists(),
                ProbeVerdict.read(classifier.classify(Request.PROBE, reply)),
                reply.askedForToolCall(),
                settings.priceList().costOf(reply));
    }

    /** A gateway may serve direct calls and no message batches. Listing them is free, and creates none. */
    private Optional<Reply> refusalOfMessageBatches(RunSettings settings, Task task) {
        try (MessageBatchApi api = adapters.messageBatchApi(settings, task)) {
            var unused = api.newestFirst().findFirst();
            return Optional.empty();
        } catch (MessageBatchCallException failed) {
            return Optional.of(failed.reply());
        }
    }
}
