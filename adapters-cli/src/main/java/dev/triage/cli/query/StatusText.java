package dev.triage.cli.query;

import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.HaltAdvice;
import dev.triage.cli.common.RemedyText;
import dev.triage.cli.publish.PublishText;
import dev.triage.cli.render.Phrases;
import dev.triage.cli.render.TextPrinter;
import dev.triage.domain.health.RunOutcome;
import dev.triage.domain.publish.PublishState;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.audit.InputProblem;
import dev.triage.ports.audit.InputProblems;
import dev.triage.ports.audit.LedgerOverview;
import dev.triage.ports.audit.LedgerStatus;
import dev.triage.ports.audit.MessageBatchEntry;
import dev.triage.ports.audit.RunEntry;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A {@link LedgerStatus} for a terminal. */
record StatusText(LedgerStatus status, TextPrinter out, CommonOptions common) {

    static String nextCommand(LedgerStatus status) {
        return switch (status.nextAction()) {
            case WAIT_FOR_RUN -> "status";
            case ADD_REPORTS -> "run PATH";
            case COLLECT_MESSAGE_BATCHES -> "run --backend batches";
            case TRIAGE_PENDING -> "run";
            case RETRY -> "retry";
            case INSPECT_FAILURES ->
                "list --state failed"
                        + (status.overview().open(ReportState.FAILED)
                                        < status.overview().count(ReportState.FAILED)
                                ? " --open"
                                : "");
            case EXPORT -> "export --out tickets.csv";
        };
    }

    void print() {
        out.whole(Phrases.count(status.overview().reports(), "report") + " in " + status.location());
        states();
        messageBatches();
        publishing();
        cost();
        status.runs().forEach(this::run);
        problems();
        out.gap();
        out.whole("Next: " + common.suggest(nextCommand(status)));
    }

    private void states() {
        LedgerOverview overview = status.overview();
        for (ReportState state : List.of(
                ReportState.RESOLVED,
                ReportState.PENDING,
                ReportState.SUBMITTED,
                ReportState.RETRYABLE,
                ReportState.FAILED,
                ReportState.SKIPPED)) {
            if (overview.count(state) > 0) {
                out.whole("%9s %s".formatted(Phrases.number(overview.count(state)), state.label()) + remark(state));
            }
            overview.failures().stream()
                    .filter(failures -> failures.state() == state)
                    .forEach(it -> out.whole("%15s %s"
                                    .formatted(
                                            Phrases.number(it.reports()),
                                            it.kind().label())
                            + (it.open() == it.reports() ? "" : " (" + Phrases.number(it.open()) + " open)")));
        }
        if (overview.stale() > 0) {
            out.gap();
            out.text(
                    0,
                    "Stale: " + Phrases.count(overview.stale(), "ticket")
                            + " from an earlier schema or instructions. To pay for new ones:");
            out.whole("  " + common.suggest("retry --stale"));
        }
    }

    private static String remark(ReportState state) {
        return switch (state) {
            case RESOLVED -> "";
            case PENDING -> ", waiting for a run";
            case SUBMITTED -> ", in Message Batches that a run will collect";
            case RETRYABLE -> ", which the next run tries again";
            case FAILED -> ", which no run tries again unless you ask";
            case SKIPPED -> ", as closed or confidential";
        };
    }

    private void messageBatches() {
        if (!status.messageBatches().isEmpty()) {
            out.gap();
        }
        for (MessageBatchEntry batch : status.messageBatches()) {
            out.text(
                    0,
                    "Open batch %s (%s): %s, sent %s"
                            .formatted(
                                    batch.number(),
                                    Objects.requireNonNullElse(batch.id(), "unconfirmed"),
                                    Phrases.count(batch.reports(), "report"),
                                    TextPrinter.time(batch.sentAt())));
        }
    }

    private void cost() {
        long unknown = status.overview().unknownCosts();
        out.gap();
        out.text(
                0,
                "Cost so far: " + Phrases.dollars(status.overview().cost())
                        + (unknown == 0 ? "" : ", and " + Phrases.count(unknown, "call") + " of unknown cost"));
    }

    private void run(RunEntry run) {
        Instant ended = run.endedAt();
        out.gap();
        out.text(
                0,
                "Run %s (%s), started %s: %s"
                                .formatted(
                                        run.id(),
                                        run.command(),
                                        TextPrinter.time(run.startedAt()),
                                        run.outcome().label())
                        + (ended == null
                                ? ""
                                : " after " + Phrases.duration(Duration.between(run.startedAt(), ended))));
        if (run.triages()) {
            out.text(
                    2,
                    "%s; %s, cost %s"
                            .formatted(
                                    Phrases.outcomes(run.resolved(), run.retryable(), run.failed()),
                                    Phrases.count(run.attempts(), "call"),
                                    Phrases.dollars(run.cost())));
        }
        if (run.message() != null) {
            out.text(2, run.message());
            HaltAdvice.forHeadline(run.message()).ifPresent(advice -> out.text(2, advice.replace('\n', ' ')));
        }
        // A later run that closes a lost one gives it no end, and says this in its message.
        if ((run.outcome() == RunOutcome.LOST || run.unrecordedAtMost() > 0)
                && (run.message() == null || ended != null)) {
            out.text(2, "Up to " + Phrases.count(run.unrecordedAtMost(), "call") + " may be unrecorded.");
        }
    }

    private void problems() {
        InputProblems problems = status.problems();
        if (problems.count() == 0) {
            return;
        }
        long runId = problems.latest().get(0).runId();
        out.gap();
        out.text(0, Phrases.count(problems.count(), "problem") + " with input, last in run " + runId + ":");
        for (InputProblem problem : problems.latest()) {
            out.text(2, RemedyText.append(Phrases.problem(problem), problem.remedy()));
        }
        if (problems.count() > problems.latest().size()) {
            out.whole("  All of them: " + common.suggest("sql 'SELECT * FROM audit_intake_problems'"));
        }
    }

    private void publishing() {
        Map<PublishState, Long> issues = status.overview().issues();
        PublishText.of(issues).ifPresent(counts -> {
            out.gap();
            out.text(0, counts);
        });
        if (issues.containsKey(PublishState.FAILED)) {
            out.whole("  Why: " + common.suggest("sql 'SELECT * FROM audit_publications WHERE ok IS NOT TRUE'"));
        }
    }
}
