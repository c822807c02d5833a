package dev.triage.app.job.messagebatch;

import static java.util.Objects.requireNonNull;

import dev.triage.app.job.ReportProgress;
import dev.triage.app.job.TriageStepBody;
import dev.triage.domain.Remedy;
import dev.triage.domain.health.RunHalt;
import dev.triage.ports.out.MessageBatchCallException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Sends what is due, polls until some message batches have finished, and collects those. */
final class MessageBatchLoop implements TriageStepBody {
    private final MessageBatchRun run;
    private final MessageBatchMode mode;
    private final MessageBatchPoller poller;
    private final ResultCollector collector;
    private final MessageBatchSender sender;
    private final ApiRetry retry;
    private final PollTimer timer;
    private final Set<Long> cancelled = new HashSet<>();

    MessageBatchLoop(MessageBatchRun run, ProbeSender probeSender) {
        this.run = run;
        this.mode = run.mode;
        this.poller = new MessageBatchPoller(run);
        this.collector = new ResultCollector(run, probeSender);
        this.sender = new MessageBatchSender(run, probeSender, collector);
        this.retry = new ApiRetry(run);
        this.timer = new PollTimer(run);
    }

    @Override
    public boolean advance() {
        while (run.goesOn()) {
            try {
                List<PollResult> open = new ArrayList<>(poller.poll());
                if (mode.cancels()) {
                    cancel(open);
                }
                if (collect(open)) {
                    return true;
                }
                boolean more = sendOrWait(open);
                retry.succeeded();
                if (!more) {
                    break;
                }
            } catch (MessageBatchCallException failed) {
                timer.until(retry.after(failed));
            }
        }
        run.schedule.settleTheRest();
        return false;
    }

    @Override
    public ReportProgress progress() {
        return run.progress;
    }

    @Override
    public Optional<RunHalt> halted() {
        return run.halts.reported();
    }

    /**
     * Returns whether any was ready, and marks those whose results are missing. A halt does not keep a run from storing what
     * has been paid for.
     */
    private boolean collect(List<PollResult> open) {
        boolean any = false;
        MessageBatchCallException failure = null;
        for (PollResult.Finished batch : finished(open)) {
            try {
                if (!run.context.stop().raised() && !collector.collect(batch)) {
                    open.set(open.indexOf(batch), new PollResult.Missing(batch.batch()));
                    continue;
                }
                if (batch instanceof PollResult.Ended) {
                    sender.served();
                }
            } catch (MessageBatchCallException failed) {
                failure = failed;
            }
            any = true;
        }
        if (failure != null) {
            timer.until(retry.after(failure));
        } else if (any) {
            retry.succeeded();
        }
        return any;
    }

    private List<PollResult.Finished> finished(List<PollResult> open) {
        return open.stream()
                .map(it -> mode == MessageBatchMode.ABANDON
                                && (it instanceof PollResult.OtherAccount
                                        || it instanceof PollResult.Unproven
                                        || it instanceof PollResult.Missing)
                        ? new PollResult.Lost(it.batch(), "the batch was abandoned")
                        : it)
                .filter(PollResult.Finished.class::isInstance)
                .map(PollResult.Finished.class::cast)
                .toList();
    }

    /** Returns whether there is more to do. */
    private boolean sendOrWait(List<PollResult> open) {
        Optional<Instant> sendAt = run.schedule.nextSending().filter(at -> !mode.cancels());
        if (sendAt.isPresent() && !run.clock.instant().isBefore(sendAt.get())) {
            timer.restart();
            sender.sendDue();
            return true;
        }
        if (sendAt.isPresent() || open.stream().anyMatch(this::worthWaitingFor)) {
            timer.untilNextPoll(open, sendAt.orElse(Instant.MAX));
            return true;
        }
        open.stream()
                .filter(PollResult.OtherAccount.class::isInstance)
                .findFirst()
                .ifPresent(this::haltAt);
        open.stream().filter(PollResult.Missing.class::isInstance).forEach(this::leaveOpen);
        if (open.isEmpty()) {
            sender.outOfBudget().ifPresent(run.halts::add);
        }
        return false;
    }

    /** Even a run that does not wait looks a few times for one that is missing. */
    private boolean worthWaitingFor(PollResult it) {
        return (it instanceof PollResult.Missing
                        && (!run.missing.lookedEnough(it.batch())
                                || (mode == MessageBatchMode.WAIT && !run.missing.outOfPatience(it.batch()))))
                || (it instanceof PollResult.Running && mode != MessageBatchMode.NO_WAIT)
                || (it instanceof PollResult.Unproven && mode == MessageBatchMode.WAIT);
    }

    /** A message batch that is not proven to be ours is never cancelled. */
    private void cancel(List<PollResult> open) {
        for (PollResult it : open) {
            if (it instanceof PollResult.Running
                    && !cancelled.contains(it.batch().number())) {
                run.api.cancel(requireNonNull(it.batch().remoteId()));
                cancelled.add(it.batch().number());
                run.note("Cancelling " + it.batch().name() + ".");
            }
        }
    }

    private void leaveOpen(PollResult missing) {
        String why = "The API does not show " + missing.batch().name()
                + " or its results. It stays open for a day, so that its reports are not paid for twice.";
        if (mode == MessageBatchMode.WAIT) {
            run.halts.add(new RunHalt(RunHalt.Cause.OUTAGE, why, Remedy.ABANDON_MESSAGE_BATCH));
        } else {
            run.context.listener().note(why, Remedy.ABANDON_MESSAGE_BATCH);
        }
    }

    private void haltAt(PollResult otherAccount) {
        run.halts.add(new RunHalt(
                RunHalt.Cause.AUTH,
                otherAccount.batch().name()
                        + " was sent with another key or ANTHROPIC_BASE_URL, and this one does not see it."
                        + " Use that one.",
                Remedy.ABANDON_MESSAGE_BATCH));
    }
}
