package dev.triage.app.job.messagebatch;

import dev.triage.domain.FailureKind;
import dev.triage.domain.Resolved;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.messagebatch.MessageBatchState;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.domain.messagebatch.RemoteMessageBatch;
import dev.triage.ports.out.MessageBatchCallFailed;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Creates batches of what is due, each after its intent is on disk. */
final class Sender {
    /** The API checks a request only when its turn comes. From this size on, that is worth a direct call first. */
    private static final int LARGE = 100;

    private final Shift shift;
    private final Prober prober;
    private final Collector collector;
    private final Setbacks setbacks;
    private long mostBytes = Draft.MOST_BYTES;
    private boolean probed;
    private @Nullable RunHalt outOfBudget;
    private boolean saidHeldBack;

    Sender(Shift shift, Prober prober, Collector collector) {
        this.shift = shift;
        this.prober = prober;
        this.collector = collector;
        this.setbacks = new Setbacks(shift);
    }

    void sendDue() {
        shift.agenda.sending();
        outOfBudget = null;
        if (!probed && shift.work.ledger().due().count(shift.work.scope()) >= LARGE) {
            probed = prober.probe().isPresent();
        }
        Packer packer = new Packer(shift);
        while (shift.goesOn()) {
            Optional<Draft> draft = packer.next(mostBytes);
            if (draft.isEmpty()) {
                packer.shortfall().ifPresent(this::holdBack);
                return;
            } else if (!send(draft.get())) {
                return;
            }
        }
    }

    /** A batch came back, so earlier failures to send were no outage. */
    void served() {
        setbacks.over();
    }

    /** Whether the last sending left reports behind for want of money. */
    Optional<RunHalt> outOfBudget() {
        return Optional.ofNullable(outOfBudget);
    }

    private boolean send(Draft draft) {
        OpenMessageBatch batch = null;
        try {
            Instant newest = shift.api
                    .newestFirst()
                    .findFirst()
                    .map(RemoteMessageBatch::createdAt)
                    .orElse(Instant.EPOCH);
            batch = shift.ledger.intend(draft.intent(newest), draft.revisionIds);
            batch = shift.ledger.confirm(batch, shift.api.create(draft.items).id());
            shift.note("Submitted " + batch.name() + ": " + Shift.reports(draft.items.size()) + ".");
            setbacks.over();
            return true;
        } catch (MessageBatchCallFailed failed) {
            if (batch != null && failed.didNothing()) {
                refused(batch, draft, failed);
                return false;
            }
            if (batch != null) {
                shift.note("Unsure whether " + batch.name() + " was created: "
                        + shift.verdictOn(failed).reason() + ". Its reports are not sent again until that is known.");
            }
            shift.agenda.sendAt(setbacks.after(failed));
            return false;
        }
    }

    private void refused(OpenMessageBatch batch, Draft draft, MessageBatchCallFailed failed) {
        Resolved.Failure verdict = shift.verdictOn(failed);
        if (verdict.kind() == FailureKind.TOO_LARGE && draft.items.size() == 1) {
            collector.answerTheRest(batch, failed.reply());
        }
        shift.ledger.close(batch, MessageBatchState.NOT_CREATED, verdict.reason());
        if (verdict.kind() == FailureKind.TOO_LARGE) {
            // A gateway may take less than the API.
            mostBytes = draft.items.size() == 1 ? mostBytes : draft.bytes() / 2;
            shift.agenda.sendAt(Instant.EPOCH);
        } else if (verdict.kind() == FailureKind.RATE_LIMITED
                && !shift.ledger.open().isEmpty()) {
            shift.note("The account takes no more batches for now. The rest is sent when one has ended.");
        } else {
            shift.agenda.sendAt(setbacks.after(failed));
        }
    }

    private void holdBack(String shortfall) {
        outOfBudget = new RunHalt(RunHalt.Cause.BUDGET, shortfall);
        if (!saidHeldBack && !shift.ledger.open().isEmpty()) {
            saidHeldBack = true;
            shift.note("The budget holds back "
                    + Shift.reports(shift.work.ledger().due().count(shift.work.scope())) + ": " + shortfall
                    + ". An open batch counts at the most that it can cost, so more is sent once one is collected."
                    + " To send all at once, raise --budget.");
        }
    }
}
