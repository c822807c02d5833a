package dev.triage.app.job.messagebatch;

import static java.util.Objects.requireNonNull;

import dev.triage.domain.Reply;
import dev.triage.domain.Resolved;
import dev.triage.domain.health.MessageBatchValidationStreak;
import dev.triage.domain.messagebatch.MessageBatchSubmission;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.domain.retry.Attempt;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.AttemptSetup;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.NextStep;
import dev.triage.domain.retry.OutcomeDecider;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Classifies results, decides what follows each, and stores them. An attempt belongs to the run that collects it, since
 * that one can act on it. Its task, model and price are those that it was sent with.
 */
final class ResultRecorder {
    private final MessageBatchRun run;
    private final ProbeSender probeSender;
    private final List<AttemptOutcome> outcomes = new ArrayList<>();
    private final OutcomeDecider decider;
    private final MessageBatchValidationStreak invalid = new MessageBatchValidationStreak();

    /** One probe answers for a whole message batch. */
    private boolean probed;

    private Optional<Resolved> probe = Optional.empty();

    ResultRecorder(MessageBatchRun run, ProbeSender probeSender) {
        this.run = run;
        this.probeSender = probeSender;
        this.decider = new OutcomeDecider(run.policy, run.clock::jitter, outcomes::add);
    }

    /** The replies are by revision id. One that was collected before is skipped. */
    void store(OpenMessageBatch batch, Duration took, Map<Long, Reply> replies) {
        MessageBatchSubmission submission = batch.submission();
        outcomes.clear();
        for (DueReport report : run.store.sent(batch, replies.keySet())) {
            run.progress.start(report.reportId());
            decide(report, attempt(submission, took, report, requireNonNull(replies.get(report.revisionId()))));
        }
        if (outcomes.isEmpty()) {
            return;
        }
        for (AttemptOutcome outcome : outcomes) {
            if (outcome.next() instanceof NextStep.Hold) {
                run.halts.checkResult(outcome.attempt().resolved());
            }
            run.spending.pay(submission, outcome.attempt().cost());
            run.spending.answered(outcome.attempt().reply());
        }
        List<AttemptOutcome> settled = run.progress.resendOrSettle(
                run.store.collect(batch, List.copyOf(outcomes)),
                submission.run().id(),
                run.clock.instant(),
                run.schedule::resend);
        settled.forEach(invalid::add);
        settled.forEach(run.schedule::settled);
    }

    void endOfMessageBatch() {
        probed = false;
        invalid.halt().ifPresent(run.halts::add);
    }

    private Attempt attempt(MessageBatchSubmission submission, Duration took, DueReport report, Reply reply) {
        AttemptSetup sent = submission.run();
        return new Attempt(
                new AttemptSetup(run.context.run().id(), sent.taskVersion(), sent.task(), sent.backend(), sent.model()),
                submission.sentAt(),
                submission.sentAt().plus(took),
                reply,
                run.classifier(sent.task()).classify(report.request(), reply),
                run.prices.inBatchSentTo(sent.model(), submission.price()).costOf(reply));
    }

    private void decide(DueReport report, Attempt attempt) {
        AttemptSetup current = run.context.run();
        if (attempt.run().taskVersion() == current.taskVersion()
                && attempt.run().model().equals(current.model())) {
            decider.add(report, attempt);
        } else {
            decider.addFromEarlierSetUp(report, attempt);
        }
        if (decider.undecided() > 0) {
            if (!probed) {
                probed = true;
                probe = probeSender.probe();
                run.inOutage = run.policy.waitsOutOutages()
                        && probe.filter(Resolved::unanswered).isPresent();
            }
            probe.ifPresentOrElse(
                    answer -> {
                        decider.probeSent();
                        decider.probeEnded(
                                answer,
                                run.clock.instant(),
                                run.context.ledger().runs()::recordOutage);
                    },
                    decider::decideWithoutProbe);
        }
    }
}
