package dev.triage.app.job.messagebatch;

import dev.triage.domain.FailureKind;
import dev.triage.domain.Remedy;
import dev.triage.domain.Resolved;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.messagebatch.MessageBatchState;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.domain.messagebatch.RemoteMessageBatch;
import dev.triage.ports.out.MessageBatchCallException;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Creates message batches of the due reports. Each is in the ledger before the API hears of it. */
final class MessageBatchSender {
    /** The API checks a request only when its turn comes. From this size on, that is worth a direct call first. */
    private static final int LARGE = 100;

    private final MessageBatchRun run;
    private final ProbeSender probeSender;
    private final ResultCollector collector;
    private final ApiRetry retry;
    private long mostBytes = MessageBatchDraft.MOST_BYTES;
    private boolean probed;
    private @Nullable RunHalt outOfBudget;
    private boolean saidHeldBack;

    MessageBatchSender(MessageBatchRun run, ProbeSender probeSender, ResultCollector collector) {
        this.run = run;
        this.probeSender = probeSender;
        this.collector = collector;
        this.retry = new ApiRetry(run);
    }

    void sendDue() {
        run.schedule.sending();
        outOfBudget = null;
        if (outageLasts()) {
            return;
        }
        if (!probed && run.context.ledger().due().count(run.context.scope()) >= LARGE) {
            probed = probeSender.probe().isPresent();
        }
        MessageBatchPacker packer = new MessageBatchPacker(run);
        while (run.goesOn()) {
            Optional<MessageBatchDraft> draft = packer.next(mostBytes);
            if (draft.isEmpty()) {
                packer.shortfall().ifPresent(this::holdBack);
                return;
            } else if (!send(draft.get())) {
                return;
            }
        }
    }

    /** A message batch came back, so earlier failures to send were no outage. */
    void served() {
        retry.succeeded();
    }

    /** Whether the last sending left reports behind because of the budget. */
    Optional<RunHalt> outOfBudget() {
        return Optional.ofNullable(outOfBudget);
    }

    private boolean outageLasts() {
        if (run.inOutage
                && probeSender.probe().orElse(null) instanceof Resolved.Failure failure
                && failure.unanswered()) {
            run.schedule.sendAt(retry.after(failure, null));
            return true;
        }
        run.inOutage = false;
        return false;
    }

    private boolean send(MessageBatchDraft draft) {
        OpenMessageBatch batch = null;
        try {
            Instant newest = run.api
                    .newestFirst()
                    .findFirst()
                    .map(RemoteMessageBatch::createdAt)
                    .orElse(Instant.EPOCH);
            batch = run.store.recordSubmission(draft.submission(newest), draft.revisionIds);
            draft.reportIds.forEach(run.progress::start);
            batch = run.store.confirm(batch, draft.upload.create().id());
            run.note("Submitted " + batch.name() + ": " + MessageBatchRun.reports(draft.requests()) + ".");
            retry.succeeded();
            return true;
        } catch (MessageBatchCallException failed) {
            if (batch != null && failed.didNothing()) {
                refused(batch, draft, failed);
                return false;
            }
            if (batch != null) {
                run.note("Unsure whether " + batch.name() + " was created: "
                        + run.classify(failed).reason() + ". Its reports are not sent again until that is known.");
            }
            run.schedule.sendAt(retry.after(failed));
            return false;
        }
    }

    private void refused(OpenMessageBatch batch, MessageBatchDraft draft, MessageBatchCallException failed) {
        Resolved.Failure failure = run.classify(failed);
        if (failure.kind() == FailureKind.TOO_LARGE && draft.requests() == 1) {
            collector.storeForTheRest(batch, failed.reply());
        }
        run.store.close(batch, MessageBatchState.NOT_CREATED, failure.reason());
        if (failure.kind() == FailureKind.TOO_LARGE) {
            // A gateway may take less than the API.
            mostBytes = draft.requests() == 1 ? mostBytes : draft.upload.size() / 2;
            run.schedule.sendAt(Instant.EPOCH);
        } else if (failure.kind() == FailureKind.RATE_LIMITED
                && !run.store.open().isEmpty()) {
            run.note("The account takes no more batches for now. The rest is sent when one has ended.");
        } else {
            run.schedule.sendAt(retry.after(failed));
        }
    }

    private void holdBack(String shortfall) {
        outOfBudget = new RunHalt(RunHalt.Cause.BUDGET, shortfall);
        if (!saidHeldBack && !run.store.open().isEmpty()) {
            saidHeldBack = true;
            run.context
                    .listener()
                    .note(
                            "The budget holds back "
                                    + MessageBatchRun.reports(
                                            run.context.ledger().due().count(run.context.scope())) + ": " + shortfall
                                    + ". An open batch counts at the most that it can cost, so more is sent once one is collected.",
                            Remedy.RAISE_BUDGET);
        }
    }
}
