package dev.triage.app.job.messagebatch;

import static java.util.Objects.requireNonNull;

import dev.triage.app.job.ChunkedWork;
import dev.triage.app.job.messagebatch.Terms.Mode;
import dev.triage.domain.health.RunHalt;
import dev.triage.ports.out.MessageBatchCallFailed;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The step itself. To read is to send and to wait until some batches are over; to write is to collect those. */
final class Rounds implements ChunkedWork<Sighting.Over> {
    private final Shift shift;
    private final Mode mode;
    private final Watcher watcher;
    private final Collector collector;
    private final Sender sender;
    private final Setbacks setbacks;
    private final Waiting waiting;
    private final Set<Long> cancelled = new HashSet<>();

    Rounds(Shift shift, Prober prober) {
        this.shift = shift;
        this.mode = shift.terms.mode();
        this.watcher = new Watcher(shift);
        this.collector = new Collector(shift, prober);
        this.sender = new Sender(shift, prober, collector);
        this.setbacks = new Setbacks(shift);
        this.waiting = new Waiting(shift);
    }

    @Override
    public List<Sighting.Over> read() {
        while (shift.goesOn()) {
            try {
                List<Sighting> open = watcher.look();
                if (mode.cancels()) {
                    cancel(open);
                }
                List<Sighting.Over> over = over(open);
                if (!over.isEmpty()) {
                    return over;
                }
                boolean more = sendOrWait(open);
                setbacks.over();
                if (!more) {
                    break;
                }
            } catch (MessageBatchCallFailed failed) {
                waiting.until(setbacks.after(failed));
            }
        }
        shift.agenda.settleTheRest();
        return List.of();
    }

    /** A halt does not keep a run from storing what has been paid for. */
    @Override
    public void write(List<Sighting.Over> batches) {
        MessageBatchCallFailed failure = null;
        for (Sighting.Over batch : batches) {
            try {
                if (!shift.work.stop().raised()) {
                    collector.collect(batch);
                }
                if (batch instanceof Sighting.Ended) {
                    sender.served();
                }
            } catch (MessageBatchCallFailed failed) {
                failure = failed;
            }
        }
        if (failure == null) {
            setbacks.over();
        } else {
            waiting.until(setbacks.after(failure));
        }
    }

    private List<Sighting.Over> over(List<Sighting> open) {
        return open.stream()
                .map(it -> mode == Mode.ABANDON && (it instanceof Sighting.Elsewhere || it instanceof Sighting.Unproven)
                        ? new Sighting.Lost(it.batch(), "the batch was abandoned")
                        : it)
                .filter(Sighting.Over.class::isInstance)
                .map(Sighting.Over.class::cast)
                .toList();
    }

    /** Returns whether there is more to do. */
    private boolean sendOrWait(List<Sighting> open) {
        Optional<Instant> sendAt = shift.agenda.nextSending().filter(at -> !mode.cancels());
        if (sendAt.filter(Instant.now()::isAfter).isPresent()) {
            waiting.anew();
            sender.sendDue();
            return true;
        }
        if (sendAt.isPresent() || open.stream().anyMatch(this::worthWaitingFor)) {
            waiting.beforeTheNextLook(open, sendAt.orElse(Instant.MAX));
            return true;
        }
        open.stream().filter(Sighting.Elsewhere.class::isInstance).findFirst().ifPresent(this::haltAt);
        if (open.isEmpty()) {
            sender.outOfBudget().ifPresent(shift::halt);
        }
        return false;
    }

    /** Even a run that does not wait stays for the few seconds that tell whether a batch exists. */
    private boolean worthWaitingFor(Sighting it) {
        return it instanceof Sighting.Unseen
                || (it instanceof Sighting.Running && mode != Mode.NO_WAIT)
                || (it instanceof Sighting.Unproven && mode == Mode.WAIT);
    }

    /** A batch that is not proven to be ours is never cancelled. */
    private void cancel(List<Sighting> open) {
        for (Sighting it : open) {
            if (it instanceof Sighting.Running && !cancelled.contains(it.batch().number())) {
                shift.api.cancel(requireNonNull(it.batch().remoteId()));
                cancelled.add(it.batch().number());
                shift.note("Cancelling " + it.batch().name() + ".");
            }
        }
    }

    private void haltAt(Sighting elsewhere) {
        shift.halt(new RunHalt(
                RunHalt.Cause.AUTH,
                elsewhere.batch().name()
                        + " was sent with another key or ANTHROPIC_BASE_URL, and this one does not see it."
                        + " Use that one, or give the batch up with `triage cancel --abandon`."));
    }
}
