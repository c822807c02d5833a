package dev.triage.app.job.messagebatch;

import dev.triage.app.job.ReportProgress;
import dev.triage.app.job.RunClock;
import dev.triage.app.job.TriageContext;
import dev.triage.domain.FailureKind;
import dev.triage.domain.Request;
import dev.triage.domain.Resolved;
import dev.triage.domain.Task;
import dev.triage.domain.classify.Classifier;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.cost.PriceList;
import dev.triage.domain.health.RunHalts;
import dev.triage.domain.messagebatch.MessageBatchBudget;
import dev.triage.domain.retry.ProbeVerdict;
import dev.triage.domain.retry.RetryPolicy;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.MessageBatchApi;
import dev.triage.ports.out.MessageBatchCallException;
import dev.triage.ports.out.MessageBatchStore;
import dev.triage.ports.out.OutputValidator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** The state that the parts of a run on message batches share. */
final class MessageBatchRun {
    final TriageContext context;
    final MessageBatchMode mode;
    final RetryPolicy policy;
    final PriceList prices;
    final RunClock clock;
    final RunHalts halts = new RunHalts();
    final ReportProgress progress;
    final MessageBatchApi api;
    final MessageBatchStore store;
    final MessageBatchBudget spending;
    final ResendSchedule schedule;
    final MissingMessageBatches missing = new MissingMessageBatches(this);

    /** A probe has found the model down, so nothing is sent until another one is answered. */
    boolean inOutage;

    private final Function<Task, OutputValidator> validators;
    private final Map<Task, Classifier> classifiers = new HashMap<>();

    MessageBatchRun(
            TriageContext context,
            RunSettings settings,
            MessageBatchMode mode,
            MessageBatchApi api,
            Function<Task, OutputValidator> validators,
            RunClock clock) {
        this.context = context;
        this.mode = mode;
        this.policy = settings.retryPolicy();
        this.prices = settings.priceList();
        this.clock = clock;
        this.progress = new ReportProgress(context.listener());
        this.api = api;
        this.validators = validators;
        this.store = context.ledger().messageBatches();
        this.spending = new MessageBatchBudget(settings.budget());
        this.schedule = new ResendSchedule(context.ledger().messageBatches(), progress);
    }

    Budget budget(PriceList callPrices) {
        return spending.budget(callPrices, store.open());
    }

    /** A result is validated against the task that it was sent with. */
    Classifier classifier(Task task) {
        return classifiers.computeIfAbsent(task, it -> new Classifier(validators.apply(it)::validate));
    }

    /** A call about a whole message batch is no report's fault, so it is read as a probe is, unless it was too large. */
    Resolved.Failure classify(MessageBatchCallException failed) {
        Resolved failure = classifier(context.run().task()).classify(Request.PROBE, failed.reply());
        return (Resolved.Failure) (failure.is(FailureKind.TOO_LARGE) ? failure : ProbeVerdict.read(failure));
    }

    boolean goesOn() {
        if (context.stop().raised()) {
            halts.add(StopSignal.HALT);
        }
        return !halts.endTheRun();
    }

    void note(String message) {
        context.listener().note(message);
    }

    static String reports(long count) {
        return String.format(Locale.ROOT, count == 1 ? "%,d report" : "%,d reports", count);
    }
}
