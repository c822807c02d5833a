package dev.triage.cli.run;

import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ExitCode;
import dev.triage.cli.common.HaltAdvice;
import dev.triage.cli.common.Shell;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.Phrases;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.domain.retry.ReportState;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.ports.audit.RunTotals;
import dev.triage.ports.in.RunSummary;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that {@code run} and {@code retry} print: results on stdout if they are asked for, and the summary on stderr. */
final class RunOutput extends RunMessages {
    private final Shell shell;
    private final CommonOptions common;

    private final @Nullable ResultPrinter results;
    private final Instant start = Instant.now();

    /** A table of a whole night would only scroll by, so a table is printed for a single report alone. */
    RunOutput(Shell shell, CommonOptions common, boolean singleReport) {
        super(shell);
        this.shell = shell;
        this.common = common;

        this.results = singleReport || common.format() != OutputFormat.TABLE
                ? new ResultPrinter(shell.out(), common.format())
                : null;
    }

    @Override
    public void settled(List<ReportStatus> reports) {
        if (results != null && !reports.isEmpty()) {
            clearLine();
            results.print(reports);
            if (shell.out().checkError()) {
                shell.stop().raise(); // Nobody would see what further calls pay for.
            }
        }
    }

    /** Returns the exit code. A run that does not wait has done its part whatever became of the reports. */
    int finish(RunSummary summary, boolean noWait) {
        if (results != null) {
            results.begin();
        }
        List<OpenMessageBatch> open = summary.openMessageBatches();
        RunTotals totals = summary.totals();
        boolean inABatch =
                summary.knownAlready() != null && summary.knownAlready().state() == ReportState.SUBMITTED;
        ReportStatus known = inABatch ? null : summary.knownAlready();
        long unresolved = totals.retryable() + totals.failed();
        if (known != null) {
            settled(List.of(known));
            note("This report was known, so no call was made.");
        } else if (totals.resolved() + unresolved > 0) {
            note("Run " + summary.runId() + ": " + counts(totals) + " in "
                    + Phrases.duration(Duration.between(start, Instant.now())) + ". Cost: "
                    + Phrases.dollars(totals.cost())
                    + ".");
        } else if (summary.forgotten()) {
            note("This report was forgotten, so it has no ticket.");
            return ExitCode.INCOMPLETE;
        } else if (summary.halt() == null && open.isEmpty()) {
            note("Nothing to triage.");
        }
        noteOpen(open, common);
        if (shell.out().checkError()) {
            note("Cannot write to standard output. The results are stored: " + common.suggest("export"));
            return ExitCode.HALTED;
        }
        if (summary.halt() != null) {
            note(HaltAdvice.of(summary.halt()));
            return ExitCode.HALTED;
        }
        if (unresolved > 0) {
            note("See what went wrong: " + common.suggest("status"));
        }
        boolean resolved =
                unresolved == 0 && (known == null || known.ticket() != null) && !(inABatch && !open.isEmpty());
        return (resolved || noWait) && summary.problems() == 0 ? ExitCode.DONE : ExitCode.INCOMPLETE;
    }

    static String counts(RunTotals totals) {
        return Phrases.outcomes(totals.resolved(), totals.retryable(), totals.failed());
    }

    @Override
    public void close() {
        super.close();
        if (results != null) {
            results.close();
        }
    }
}
