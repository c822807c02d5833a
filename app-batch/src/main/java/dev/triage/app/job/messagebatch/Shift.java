package dev.triage.app.job.messagebatch;

import dev.triage.app.job.TriageStep.Assignment;
import dev.triage.domain.Request;
import dev.triage.domain.Resolved;
import dev.triage.domain.Task;
import dev.triage.domain.classify.Classifier;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.cost.Price;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.messagebatch.MessageBatchBudget;
import dev.triage.domain.retry.ProbeVerdict;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.MessageBatchApi;
import dev.triage.ports.out.MessageBatchCallFailed;
import dev.triage.ports.out.MessageBatchStore;
import dev.triage.ports.out.OutputValidator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the parts of one run share. */
final class Shift {
    final Assignment work;
    final Terms terms;
    final MessageBatchApi api;
    final MessageBatchStore ledger;
    final MessageBatchBudget purse;
    final Agenda agenda;

    private final Function<Task, OutputValidator> validators;
    private final Map<Task, Classifier> classifiers = new HashMap<>();
    private @Nullable RunHalt halt;

    Shift(Assignment work, Terms terms, MessageBatchApi api, Function<Task, OutputValidator> validators) {
        this.work = work;
        this.terms = terms;
        this.api = api;
        this.validators = validators;
        this.ledger = work.ledger().messageBatches();
        this.purse = new MessageBatchBudget(terms.limit());
        this.agenda = new Agenda(work);
    }

    Budget budget(@Nullable Price price) {
        return purse.budget(price, ledger.open());
    }

    /** A result is held to the task that it was asked for. */
    Classifier classifier(Task task) {
        return classifiers.computeIfAbsent(task, it -> new Classifier(validators.apply(it)::validate));
    }

    /** A call about a whole batch is no report's fault, so it is read as a probe is. */
    Resolved.Failure verdictOn(MessageBatchCallFailed failed) {
        return (Resolved.Failure)
                ProbeVerdict.read(classifier(work.run().task()).classify(Request.PROBE, failed.reply()));
    }

    /** The first cause stands. */
    void halt(RunHalt cause) {
        if (halt == null) {
            halt = cause;
        }
    }

    Optional<RunHalt> halted() {
        return Optional.ofNullable(halt);
    }

    boolean goesOn() {
        if (work.stop().raised()) {
            halt(StopSignal.HALT);
        }
        return halt == null;
    }

    void note(String message) {
        work.listener().note(message);
    }

    static String reports(long count) {
        return String.format(Locale.ROOT, count == 1 ? "%,d report" : "%,d reports", count);
    }
}
