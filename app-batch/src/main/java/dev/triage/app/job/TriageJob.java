package dev.triage.app.job;

import static java.util.Objects.requireNonNull;

import dev.triage.app.job.RunRequest.Selection;
import dev.triage.domain.Task;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.health.RunOutcome;
import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.domain.retry.RunContext;
import dev.triage.ports.LedgerFailure;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.RunTotals;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.DueScope;
import dev.triage.ports.out.Ledger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.step.Step;

/** One run, from its row in the ledger to its summary: read, choose, triage. */
public final class TriageJob {
    private final Ledger ledger;
    private final RunRequest order;
    private final StopSignal stop;
    private final RunListener listener;
    private final long runId;
    private final int taskVersion;
    private final @Nullable IntakeChunks intake;
    private @Nullable ReportStatus knownAlready;

    /**
     * How a run went.
     *
     * @param knownAlready the report on standard input, if it needed no call
     */
    public record Summary(
            long runId,
            RunTotals totals,
            long problems,
            @Nullable ReportStatus knownAlready,
            @Nullable RunHalt halt) {}

    private TriageJob(Ledger ledger, RunRequest order, StopSignal stop, RunListener listener) {
        this.ledger = ledger;
        this.order = order;
        this.stop = stop;
        this.listener = listener;
        this.runId = ledger.runs().start(order.command());
        this.taskVersion = order.task() == null ? 0 : adopt(order.task());
        this.intake = order.intake() == null ? null : new IntakeChunks(order.intake(), ledger, runId, stop, listener);
    }

    /** Without a triager, it only reads. */
    public static Summary run(
            Ledger ledger,
            JobRunner job,
            RunRequest order,
            @Nullable TriageStep triager,
            StopSignal stop,
            RunListener listener) {
        if (order.selection() instanceof Selection.Reopened reopened
                && reopened.choice().namesReports()) {
            ledger.rehearse(() -> ledger.reports().reopen(0, reopened.choice())); // A wrong key leaves no run behind.
        }
        return new TriageJob(ledger, order, stop, listener).run(job, triager);
    }

    /** Shows each report that the order would send to {@code visitor}, and leaves the ledger as it was. Returns the problems. */
    public static long rehearse(Ledger ledger, RunRequest order, RunListener listener, Consumer<DueReport> visitor) {
        return ledger.rehearse(() -> {
            TriageJob job = new TriageJob(ledger, order, new StopSignal(), listener);
            IntakeChunks intake = job.intake;
            if (intake != null) {
                for (List<IntakeItem> chunk = intake.read(); !chunk.isEmpty(); chunk = intake.read()) {
                    intake.write(chunk);
                }
            }
            job.choose();
            new DueReportIterator(ledger, job.scope()).forEachRemaining(visitor);
            return job.problems();
        });
    }

    private Summary run(JobRunner job, @Nullable TriageStep triager) {
        try {
            job.run(runId, steps(job, triager));
        } catch (RuntimeException e) {
            closeAfter(e);
            throw e;
        }
        RunHalt halt =
                Optional.ofNullable(triager).flatMap(TriageStep::halted).orElse(stop.raised() ? StopSignal.HALT : null);
        RunTotals totals = halt == null
                ? ledger.runs().finish(runId, RunOutcome.COMPLETED, null)
                : ledger.runs().finish(runId, outcomeOf(halt), halt.headline());
        return new Summary(runId, totals, problems(), knownAlready, halt);
    }

    private static RunOutcome outcomeOf(RunHalt halt) {
        return switch (halt.cause()) {
            case SIGNAL -> RunOutcome.STOPPED;
            case LOST_WORKER -> RunOutcome.LOST;
            default -> RunOutcome.HALTED;
        };
    }

    private List<Step> steps(JobRunner job, @Nullable TriageStep triager) {
        List<Step> steps = new ArrayList<>();
        if (intake != null) {
            steps.add(job.step("intake", () -> intake));
        }
        if (triager != null) {
            if (!(order.selection() instanceof Selection.Within)) {
                steps.add(job.tasklet("choose", this::choose));
            }
            RunContext run = new RunContext(
                    runId, taskVersion, requireNonNull(order.task()), triager.backend(), triager.model());
            steps.add(triager.step(job, new TriageStep.Assignment(ledger, run, scope(), stop, listener)));
        }
        return steps;
    }

    private int adopt(Task task) {
        boolean changed =
                ledger.tasks().current().filter(old -> !old.equals(task)).isPresent();
        int version = ledger.tasks().adopt(task, runId);
        if (changed) {
            listener.note("The task changed, and is now version " + version + ". Validation failures are due again."
                    + " Older tickets are stale; `triage retry --stale` makes them anew.");
        }
        return version;
    }

    private DueScope scope() {
        return order.selection() instanceof Selection.Within within ? within.scope() : DueScope.chosenBy(runId);
    }

    private void choose() {
        if (order.selection() instanceof Selection.Chosen chosen) {
            ledger.reports().choose(runId, chosen.choice());
            listener.note(
                    "Only the sample is triaged. The other reports stay pending, and a run without --sample sends them.");
        } else if (order.selection() instanceof Selection.Reopened reopened) {
            listener.note("Reports reopened: " + ledger.reports().reopen(runId, reopened.choice()) + ".");
        } else if (order.selection() instanceof Selection.Stdin && intake != null) {
            intake.stdinReportId().ifPresent(id -> {
                ledger.reports().choose(runId, ReportFilter.named(List.of(), List.of(id)));
                knownAlready = ledger.due().count(scope()) == 0
                        ? ledger.reports().status(id).orElse(null)
                        : null;
            });
        }
    }

    private long problems() {
        return intake == null ? 0 : intake.problems();
    }

    /** If the ledger itself has failed, the run stays open, and the next one closes it as lost. */
    private void closeAfter(RuntimeException failure) {
        try {
            ledger.runs().finish(runId, RunOutcome.LOST, failure.getMessage());
        } catch (LedgerFailure e) {
            failure.addSuppressed(e);
        }
    }
}
