package dev.triage.cli.run;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ExitCode;
import dev.triage.cli.common.HaltAdvice;
import dev.triage.cli.publish.PublishText;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.Phrases;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.domain.retry.ReportState;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.ports.audit.RunTotals;
import dev.triage.ports.in.PublishSummary;
import dev.triage.ports.in.RunSummary;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that {@code run} and {@code retry} print: results on stdout if they are asked for, and the summary on stderr. */
final class RunOutput extends RunMessages {
    private final CliEnvironment cli;
    private final CommonOptions common;

    private final @Nullable ResultPrinter results;
    private final Instant start = Instant.now();

    /** A table of a whole night would only scroll by, so a table is printed for a single report alone. */
    RunOutput(CliEnvironment cli, CommonOptions common, boolean singleReport) {
        super(cli);
        this.cli = cli;
        this.common = common;

        this.results = singleReport || common.format() != OutputFormat.TABLE
                ? new ResultPrinter(cli.out(), common.format())
                : null;
    }

    @Override
    public void settled(List<ReportStatus> reports) {
        if (results != null && !reports.isEmpty()) {
            clearLine();
            results.print(reports);
            if (cli.out().checkError()) {
                cli.stop().raise(); // Nobody would see what further calls pay for.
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
        RunSummary.SingleReport single = summary.single();
        ReportStatus status = single == null ? null : single.status();
        boolean inABatch = status != null && status.state() == ReportState.SUBMITTED;
        ReportStatus known = single != null && single.knownAlready() ? status : null;
        long unresolved = totals.retryable() + totals.failed();
        if (known != null && known.state() == ReportState.SKIPPED) {
            note("This report is closed or confidential, and --skip leaves it out.");
            return ExitCode.DONE;
        } else if (known != null) {
            settled(List.of(known));
            note("This report was known, so no call was made.");
        } else if (totals.resolved() + unresolved > 0) {
            note("Run " + summary.runId() + ": " + counts(totals) + " in "
                    + Phrases.duration(Duration.between(start, Instant.now())) + ". Cost: "
                    + Phrases.dollars(totals.cost())
                    + ".");
        } else if (single != null && single.status() == null) {
            note("This report was forgotten, so it has no ticket.");
            return ExitCode.INCOMPLETE;
        } else if (summary.halt() == null && open.isEmpty()) {
            note("Nothing to triage.");
        }
        noteOpen(open, common);
        PublishSummary published = summary.published();
        if (published != null) {
            PublishText.of(published, false).forEach(this::note);
        }
        if (cli.out().checkError()) {
            note("Cannot write to standard output. The results are stored: " + common.suggest("export"));
            return ExitCode.HALTED;
        }
        if (summary.halt() != null) {
            clearLine();
            cli.error(HaltAdvice.of(summary.halt()));
            return ExitCode.HALTED;
        }
        if (unresolved > 0) {
            note("See what went wrong: " + common.suggest("status"));
        }
        boolean resolved = unresolved == 0 && (known == null || known.ticket() != null) && !inABatch;
        return (resolved || noWait) && summary.problems() == 0 && (published == null || published.failed() == 0)
                ? ExitCode.DONE
                : ExitCode.INCOMPLETE;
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
