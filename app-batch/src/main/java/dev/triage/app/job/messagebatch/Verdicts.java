package dev.triage.app.job.messagebatch;

import static java.util.Objects.requireNonNull;

import dev.triage.domain.Reply;
import dev.triage.domain.Resolved;
import dev.triage.domain.health.MessageBatchValidationStreak;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.messagebatch.MessageBatchSubmission;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.domain.retry.Attempt;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.NextStep;
import dev.triage.domain.retry.RetryPolicy;
import dev.triage.domain.retry.RunContext;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Takes a chunk of replies through the classifier and the next-step rule to the ledger. An attempt belongs to the run that
 * collects it, which is the one that can act on it. Its task, model and price are those that were sent.
 */
final class Verdicts {
    private final Shift shift;
    private final Prober prober;

    /** One probe answers for a whole batch. */
    private boolean probed;

    private @Nullable Resolved probe;

    private final MessageBatchValidationStreak invalid = new MessageBatchValidationStreak();

    Verdicts(Shift shift, Prober prober) {
        this.shift = shift;
        this.prober = prober;
    }

    /** The replies are by revision id. One that was collected before is passed over. */
    void store(OpenMessageBatch batch, Duration took, Map<Long, Reply> replies) {
        List<AttemptOutcome> outcomes = shift.ledger.sent(batch, replies.keySet()).stream()
                .map(report -> decide(batch.intent(), took, report, requireNonNull(replies.get(report.revisionId()))))
                .toList();
        if (outcomes.isEmpty()) {
            return;
        }
        List<AttemptOutcome> last = new ArrayList<>();
        for (AttemptOutcome outcome : shift.ledger.collect(batch, outcomes)) {
            if (outcome.next() instanceof NextStep.Again again) {
                shift.agenda.sendAgain(
                        outcome.report(),
                        Collections.min(List.of(outcome.attempt().endedAt(), Instant.now()))
                                .plus(again.delay()));
            } else if (outcome.next() instanceof NextStep.Later
                    && batch.intent().run().id() != shift.work.run().id()) {
                // It waits for the next run, and to an earlier run's batch this is the next run.
                shift.agenda.sendAgain(outcome.report(), Instant.EPOCH);
            } else {
                last.add(outcome);
            }
        }
        outcomes.forEach(
                outcome -> shift.purse.pay(batch.intent(), outcome.attempt().cost()));
        last.forEach(invalid::add);
        shift.agenda.settle(last);
    }

    void endOfBatch() {
        probed = false;
        invalid.halt().ifPresent(shift::halt);
    }

    private AttemptOutcome decide(MessageBatchSubmission intent, Duration took, DueReport report, Reply reply) {
        RunContext sent = intent.run();
        RunContext now = shift.work.run();
        Attempt attempt = new Attempt(
                new RunContext(now.id(), sent.taskVersion(), sent.task(), sent.backend(), sent.model()),
                intent.sentAt(),
                intent.sentAt().plus(took),
                reply,
                shift.classifier(sent.task()).classify(report.request(), reply),
                intent.costOf(reply.usage()));
        // Under another task or model, what was wrong may have been mended, and the probe would not ask the same
        // question.
        boolean sameSetUp =
                sent.taskVersion() == now.taskVersion() && sent.model().equals(now.model());
        RetryPolicy policy = shift.terms.policy();
        AttemptOutcome outcome = policy.decide(
                report, attempt, sameSetUp && policy.needsProbe(report, attempt) ? probe() : null, Math.random());
        if (sameSetUp) {
            RunHalt.by(outcome.attempt().resolved()).ifPresent(shift::halt);
        } else if (outcome.next() instanceof NextStep.Hold) {
            return new AttemptOutcome(report, outcome.attempt(), new NextStep.Later());
        }
        return outcome;
    }

    private @Nullable Resolved probe() {
        if (!probed) {
            probed = true;
            probe = prober.probe().orElse(null);
        }
        return probe;
    }
}
