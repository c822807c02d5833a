package dev.triage.app.job;

import static java.util.Objects.requireNonNull;

import dev.triage.app.job.Order.Selection;
import dev.triage.domain.Task;
import dev.triage.domain.health.Halt;
import dev.triage.domain.intake.Arrival;
import dev.triage.domain.next.DueReport;
import dev.triage.domain.next.Run;
import dev.triage.domain.next.Standing;
import dev.triage.ports.Choice;
import dev.triage.ports.Ledger;
import dev.triage.ports.Ledger.RunOutcome;
import dev.triage.ports.Ledger.RunTotals;
import dev.triage.ports.LedgerFailure;
import dev.triage.ports.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.step.Step;

/** One run, from its row in the ledger to its summary: read, choose, triage. */
public final class TriageJob {
    private final Ledger ledger;
    private final Order order;
    private final StopSignal stop;
    private final RunListener listener;
    private final long runId;
    private final int taskVersion;
    private final @Nullable IntakeChunks intake;
    private @Nullable Standing knownAlready;

    /**
     * How a run went.
     *
     * @param knownAlready the report on standard input, if it needed no call
     */
    public record Summary(
            long runId,
            RunTotals totals,
            long problems,
            @Nullable Standing knownAlready,
            @Nullable Halt halt) {}

    private TriageJob(Ledger ledger, Order order, StopSignal stop, RunListener listener) {
        this.ledger = ledger;
        this.order = order;
        this.stop = stop;
        this.listener = listener;
        this.runId = ledger.startRun(order.command());
        this.taskVersion = order.task() == null ? 0 : adopt(order.task());
        this.intake = order.intake() == null ? null : new IntakeChunks(order.intake(), ledger, runId, stop, listener);
    }

    /** Without a triager, it only reads. */
    public static Summary run(
            Ledger ledger,
            BatchJob job,
            Order order,
            @Nullable Triager triager,
            StopSignal stop,
            RunListener listener) {
        if (order.selection() instanceof Selection.Reopened reopened && reopened.choice() instanceof Choice.Named) {
            ledger.rehearse(() -> ledger.reopen(0, reopened.choice())); // A wrong key leaves no run behind.
        }
        return new TriageJob(ledger, order, stop, listener).run(job, triager);
    }

    /** Shows each report that the order would send to {@code visitor}, and leaves the ledger as it was. Returns the problems. */
    public static long rehearse(Ledger ledger, Order order, RunListener listener, Consumer<DueReport> visitor) {
        return ledger.rehearse(() -> {
            TriageJob job = new TriageJob(ledger, order, new StopSignal(), listener);
            IntakeChunks intake = job.intake;
            if (intake != null) {
                for (List<Arrival> chunk = intake.read(); !chunk.isEmpty(); chunk = intake.read()) {
                    intake.write(chunk);
                }
            }
            job.choose();
            new DuePages(ledger, job.scope()).forEachRemaining(visitor);
            return job.problems();
        });
    }

    private Summary run(BatchJob job, @Nullable Triager triager) {
        try {
            job.run(runId, steps(job, triager));
        } catch (RuntimeException e) {
            closeAfter(e);
            throw e;
        }
        Halt halt =
                Optional.ofNullable(triager).flatMap(Triager::halted).orElse(stop.raised() ? StopSignal.HALT : null);
        RunTotals totals = halt == null
                ? ledger.finishRun(runId, RunOutcome.COMPLETED, null)
                : ledger.finishRun(runId, outcomeOf(halt), halt.headline());
        return new Summary(runId, totals, problems(), knownAlready, halt);
    }

    private static RunOutcome outcomeOf(Halt halt) {
        return switch (halt.cause()) {
            case SIGNAL -> RunOutcome.STOPPED;
            case LOST_WORKER -> RunOutcome.LOST;
            default -> RunOutcome.HALTED;
        };
    }

    private List<Step> steps(BatchJob job, @Nullable Triager triager) {
        List<Step> steps = new ArrayList<>();
        if (intake != null) {
            steps.add(job.step("intake", () -> intake));
        }
        if (triager != null) {
            if (!(order.selection() instanceof Selection.Within)) {
                steps.add(job.tasklet("choose", this::choose));
            }
            Run run = new Run(runId, taskVersion, requireNonNull(order.task()), triager.backend(), triager.model());
            steps.add(triager.step(job, new Triager.Assignment(ledger, run, scope(), stop, listener)));
        }
        return steps;
    }

    private int adopt(Task task) {
        boolean changed = ledger.task().filter(old -> !old.equals(task)).isPresent();
        int version = ledger.adopt(task, runId);
        if (changed) {
            listener.note("The task changed, and is now version " + version + ". Validation failures are due again."
                    + " Older tickets are stale; `triage retry --stale` makes them anew.");
        }
        return version;
    }

    private Scope scope() {
        return order.selection() instanceof Selection.Within within ? within.scope() : Scope.chosenBy(runId);
    }

    private void choose() {
        if (order.selection() instanceof Selection.Chosen chosen) {
            ledger.choose(runId, chosen.choice());
            listener.note(
                    "Only the sample is triaged. The other reports stay pending, and a run without --sample sends them.");
        } else if (order.selection() instanceof Selection.Reopened reopened) {
            listener.note("Reports reopened: " + ledger.reopen(runId, reopened.choice()) + ".");
        } else if (order.selection() instanceof Selection.Stdin && intake != null) {
            intake.stdinReportId().ifPresent(id -> {
                ledger.choose(runId, new Choice.Named(List.of(), List.of(id)));
                knownAlready =
                        ledger.countDue(scope()) == 0 ? ledger.standing(id).orElse(null) : null;
            });
        }
    }

    private long problems() {
        return intake == null ? 0 : intake.problems();
    }

    /** If the ledger itself has failed, the run stays open, and the next one closes it as lost. */
    private void closeAfter(RuntimeException failure) {
        try {
            ledger.finishRun(runId, RunOutcome.LOST, failure.getMessage());
        } catch (LedgerFailure e) {
            failure.addSuppressed(e);
        }
    }
}
