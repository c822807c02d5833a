package dev.triage.app;

import static java.util.Objects.requireNonNull;

import dev.triage.domain.FailureKind;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Remedy;
import dev.triage.domain.Resolved;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.retry.ReportState;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.RunSummary;
import dev.triage.ports.in.StopSignal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Passes what one run does to a Java program's callbacks. */
final class CallbackRunListener<T> implements RunListener {
    private final TriageBuilder.Setup<T> setup;
    private final StopSignal stop = new StopSignal();

    private @Nullable IntakeProblem lastProblem;

    /** A call that halts the run leaves no mark on its report. */
    private @Nullable ReportStatus haltedCall;

    private volatile @Nullable RuntimeException callbackFailure;

    CallbackRunListener(TriageBuilder.Setup<T> setup) {
        this.setup = setup;
    }

    StopSignal stop() {
        return stop;
    }

    @Override
    public void settled(List<ReportStatus> reports) {
        for (ReportStatus report : reports) {
            if (report.result() instanceof Resolved.Failure failure
                    && failure.kind().verdict() == FailureKind.Verdict.HALT) {
                haltedCall = report;
            }
            callBack(() -> setup.onResult().accept(resultOf(report)));
        }
    }

    @Override
    public void problem(IntakeProblem problem) {
        lastProblem = problem;
        note(problem.file() + (problem.line() == null ? "" : ", line " + problem.line()) + ": " + problem.message());
    }

    @Override
    public void note(String message, @Nullable Remedy remedy) {
        callBack(() -> setup.onNotice().accept(message));
    }

    void rethrowCallbackFailure() {
        if (callbackFailure != null) {
            throw callbackFailure;
        }
    }

    /** For a run of a single report. */
    TriageResult<T> onlyResult(RunSummary summary) {
        RunSummary.SingleReport single = summary.single();
        ReportStatus status = single == null ? null : single.status();
        RunHalt halt = summary.halt();
        if (status != null && haltedCall != null && haltedCall.key().equals(status.key())) {
            return resultOf(haltedCall);
        } else if (status != null && status.result() != null && status.state() != ReportState.SUBMITTED) {
            return resultOf(status);
        } else if (lastProblem != null) {
            throw new InvalidInput("The report " + lastProblem.message() + ".");
        } else if (halt != null) {
            throw new InvalidInput("The report has no result: " + halt.detail() + ".");
        }
        throw new InvalidInput(
                status == null
                        ? "This report was forgotten, so it has no ticket."
                        : "This report is in a message batch that has not been collected.");
    }

    private TriageResult<T> resultOf(ReportStatus report) {
        return new TriageResult<>(
                report.key(),
                report.state(),
                requireNonNull(report.result()),
                Optional.ofNullable(report.ticket()).map(setup.ticketReader()));
    }

    /** An exception here must not end the step, which has paid calls in flight. */
    private void callBack(Runnable callback) {
        try {
            callback.run();
        } catch (RuntimeException e) {
            callbackFailure = callbackFailure == null ? e : callbackFailure;
            stop.raise();
        }
    }
}
