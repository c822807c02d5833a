package dev.triage.app.job;

import static java.util.Objects.requireNonNull;

import dev.triage.app.job.intake.IntakeStep;
import dev.triage.app.similar.SimilarStep;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Remedy;
import dev.triage.domain.Task;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.retry.AttemptSetup;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.RunTotals;
import dev.triage.ports.in.PublishSummary;
import dev.triage.ports.in.RunKind;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.RunRequest;
import dev.triage.ports.in.RunSummary;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.DueScope;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.ReportSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.step.Step;

/** One run, from its row in the ledger to its summary: read, choose, triage. */
public final class TriageJob {
    private final Ledger ledger;
    private final RunRequest request;
    private final @Nullable ReportSource source;
    private final StopSignal stop;
    private final RunListener listener;
    private long runId;
    private @Nullable SimilarStep similar;
    private @Nullable IntakeStep intake;
    private @Nullable Long singleReportId;
    private boolean knownAlready;
    private @Nullable LongFunction<PublishSummary> publisher;
    private @Nullable PublishSummary published;
    private boolean rehearsing;

    /** The source is that of the request's input. */
    public TriageJob(
            Ledger ledger, RunRequest request, @Nullable ReportSource source, StopSignal stop, RunListener listener) {
        this.ledger = ledger;
        this.request = request;
        this.source = source;
        this.stop = stop;
        this.listener = listener;
    }

    /** Adds a last step, which is given the run's id. */
    public TriageJob publishing(@Nullable LongFunction<PublishSummary> publisher) {
        this.publisher = publisher;
        return this;
    }

    /** Null for a run that shows the model no other reports. */
    public TriageJob with(@Nullable SimilarStep step) {
        similar = step;
        return this;
    }

    /** Throws {@link InvalidInput} if the request cannot be run. Call it before anything is stored. */
    public void checkRequest(Task task) {
        if (source == null && request.filter().namesReports()) {
            ledger.rehearse(() -> ledger.reports().reopen(0, request.filter())); // A wrong key leaves no run behind.
        }
        if (isSample() && changes(task) && ledger.runs().anyWithoutSample()) {
            throw new InvalidInput(
                    "With another schema or other instructions, this sample would change the task of every later run on this ledger.",
                    Remedy.TRY_ELSEWHERE);
        }
    }

    public RunSummary run(Task task, TriageStep triage) {
        JobRunner job = new JobRunner(ledger.jobDatabase());
        start();
        AttemptSetup run =
                new AttemptSetup(runId, adopt(task.askingForDuplicate(false)), task, triage.backend(), triage.model());
        List<Step> steps = intakeSteps(job);
        if (choosesReports()) {
            steps.add(job.tasklet("choose", this::choose));
        }
        if (similar != null) {
            steps.add(job.tasklet("similar", () -> findSimilar(true)));
        }
        steps.add(triage.step(job, new TriageContext(ledger, run, scope(), stop, listener)));
        if (publisher != null) {
            steps.add(job.tasklet("publish", this::publish));
        }
        execute(job, steps);
        return finish(triage.halted());
    }

    public RunSummary runIntakeOnly() {
        JobRunner job = new JobRunner(ledger.jobDatabase());
        start();
        execute(job, intakeSteps(job));
        return finish(Optional.empty());
    }

    public PublishSummary runPublishOnly() {
        JobRunner job = new JobRunner(ledger.jobDatabase());
        start();
        execute(job, List.of(job.tasklet("publish", this::publish)));
        finish(Optional.empty());
        return requireNonNull(published);
    }

    /** Shows the visitor each report that the run would send, and leaves the ledger as it was. Returns the problems. */
    public long rehearse(Task task, Consumer<DueReport> visitor) {
        rehearsing = true;
        return ledger.rehearse(() -> {
            start();
            adopt(task.askingForDuplicate(false));
            if (intake != null) {
                intake.runWithoutJob();
            }
            if (choosesReports()) {
                choose();
            }
            if (similar != null) {
                findSimilar(false);
            }
            new DueReportIterator(ledger, scope()).forEachRemaining(visitor);
            readingHalt().ifPresent(halt -> listener.note(halt.detail()));
            return problems() + readingHalt().stream().count();
        });
    }

    private void start() {
        runId = ledger.runs().start(request.kind().label(), request.note());
        if (isSample()) {
            ledger.runs().markAsSample(runId);
        }
        intake = source == null ? null : new IntakeStep(source, ledger.intake(), runId, stop, listener);
    }

    private boolean isSample() {
        return request.filter().sample() != null;
    }

    private boolean changes(Task task) {
        return ledger.tasks().current().filter(old -> !old.equals(task)).isPresent();
    }

    private int adopt(Task task) {
        boolean changed = changes(task);
        int version = ledger.tasks().adopt(task, runId);
        if (changed && rehearsing) {
            listener.note("The task would change, which makes the earlier tickets stale.");
        } else if (changed) {
            listener.note(
                    "The task changed, and is now version " + version
                            + ". Reports that failed validation are due again."
                            + " Tickets made with an earlier task are stale.",
                    Remedy.RETRY_STALE);
        }
        return version;
    }

    private List<Step> intakeSteps(JobRunner job) {
        return new ArrayList<>(intake == null ? List.of() : List.of(intake.build(job.repository())));
    }

    private void findSimilar(boolean keepIndex) {
        requireNonNull(similar)
                .run(ledger.similar(), runId, new DueReportIterator(ledger, scope()), keepIndex, stop, listener);
    }

    private boolean isSingleReport() {
        return source != null && source.isSingleReport();
    }

    private boolean choosesReports() {
        return isSingleReport() || !request.filter().picksAll();
    }

    private DueScope scope() {
        if (choosesReports()) {
            return DueScope.chosenBy(runId);
        }
        return request.kind() == RunKind.RETRY ? DueScope.RETRYABLE : DueScope.DUE;
    }

    private void choose() {
        if (isSingleReport()) {
            requireNonNull(intake).singleReportId().ifPresent(this::chooseSingleReport);
        } else if (request.reopens()) {
            long reopened = ledger.reports().reopen(runId, request.filter());
            if (!rehearsing) {
                listener.note("Reports reopened: " + reopened + ".");
            }
        } else {
            ledger.reports().choose(runId, request.filter());
            if (isSample()) {
                listener.note("Only the sample is triaged. The other reports stay pending.", Remedy.RUN_WITHOUT_SAMPLE);
            }
        }
    }

    private void chooseSingleReport(long reportId) {
        ledger.reports().choose(runId, ReportFilter.named(List.of(), List.of(reportId)));
        singleReportId = reportId;
        knownAlready = ledger.due().count(scope()) == 0
                && ledger.reports()
                        .status(reportId)
                        .filter(status -> status.state() == ReportState.SUBMITTED)
                        .isEmpty();
    }

    private void execute(JobRunner job, List<Step> steps) {
        try {
            job.run(runId, steps);
        } catch (RuntimeException failure) {
            throw RunEnding.lost(ledger, runId, failure);
        } finally {
            if (intake != null) {
                intake.awaitReader();
            }
        }
    }

    /** Not after a read that was cut off: the tracker has just failed, and the tickets may be out of date. */
    private void publish() {
        if (readingHalt().isEmpty()) {
            published = requireNonNull(publisher).apply(runId);
        }
    }

    private Optional<RunHalt> readingHalt() {
        return source == null ? Optional.empty() : source.halted();
    }

    private RunSummary finish(Optional<RunHalt> halted) {
        RunHalt halt = readingHalt()
                .or(() -> halted)
                .or(() -> Optional.ofNullable(published).map(PublishSummary::halt))
                .orElse(stop.raised() ? StopSignal.HALT : null);
        RunTotals totals = RunEnding.finish(ledger, runId, halt);
        RunSummary.SingleReport single = singleReportId == null
                ? null
                : new RunSummary.SingleReport(
                        ledger.reports().status(singleReportId).orElse(null), knownAlready);
        return new RunSummary(
                runId, totals, problems(), single, halt, ledger.messageBatches().open(), published);
    }

    private long problems() {
        return intake == null ? 0 : intake.problems();
    }
}
