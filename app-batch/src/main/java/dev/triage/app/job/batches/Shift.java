package dev.triage.app.job.batches;

import dev.triage.app.job.StopSignal;
import dev.triage.app.job.Triager.Assignment;
import dev.triage.domain.Request;
import dev.triage.domain.Resolved;
import dev.triage.domain.Task;
import dev.triage.domain.batch.Purse;
import dev.triage.domain.classify.Classifier;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.cost.Price;
import dev.triage.domain.health.Halt;
import dev.triage.domain.next.Probe;
import dev.triage.ports.BatchCallFailed;
import dev.triage.ports.BatchLedger;
import dev.triage.ports.Batches;
import dev.triage.ports.Validator;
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
    final Batches api;
    final BatchLedger ledger;
    final Purse purse;
    final Agenda agenda;

    private final Function<Task, Validator> validators;
    private final Map<Task, Classifier> classifiers = new HashMap<>();
    private @Nullable Halt halt;

    Shift(Assignment work, Terms terms, Batches api, Function<Task, Validator> validators) {
        this.work = work;
        this.terms = terms;
        this.api = api;
        this.validators = validators;
        this.ledger = work.ledger().batches();
        this.purse = new Purse(terms.limit());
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
    Resolved.Failure verdictOn(BatchCallFailed failed) {
        return (Resolved.Failure) Probe.read(classifier(work.run().task()).classify(Request.PROBE, failed.reply()));
    }

    /** The first cause stands. */
    void halt(Halt cause) {
        if (halt == null) {
            halt = cause;
        }
    }

    Optional<Halt> halted() {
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
