package dev.triage.cli.query;

import dev.triage.cli.CommonOptions;
import dev.triage.cli.HaltAdvice;
import dev.triage.cli.render.Phrases;
import dev.triage.cli.render.TextPrinter;
import dev.triage.domain.health.RunOutcome;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.audit.LedgerOverview;
import dev.triage.ports.audit.RunEntry;
import dev.triage.ports.out.LedgerSnapshot;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;

/** A {@link Status} for a terminal, a section a method. */
record StatusText(Status status, TextPrinter page, CommonOptions common) {

    void print(String ledger) {
        page.whole(Phrases.count(status.overview().reports(), "report") + " in " + ledger);
        states();
        batches();
        cost();
        status.runs().forEach(this::run);
        problems();
        page.gap();
        page.whole("Next: " + common.suggest(status.next()));
    }

    private void states() {
        LedgerOverview overview = status.overview();
        for (ReportState state : List.of(
                ReportState.RESOLVED,
                ReportState.PENDING,
                ReportState.SUBMITTED,
                ReportState.RETRYABLE,
                ReportState.FAILED)) {
            if (overview.count(state) > 0) {
                page.whole("%9s %s".formatted(Phrases.number(overview.count(state)), state.label()) + remark(state));
            }
            overview.failures().stream()
                    .filter(failures -> failures.state() == state)
                    .forEach(it -> page.whole("%15s %s"
                            .formatted(Phrases.number(it.reports()), it.kind().label())));
        }
        if (overview.stale() > 0) {
            page.gap();
            page.text(
                    0,
                    "Stale: " + Phrases.count(overview.stale(), "ticket")
                            + " from an earlier schema or instructions. To pay for new ones:");
            page.whole("  " + common.suggest("retry --stale"));
        }
    }

    private static String remark(ReportState state) {
        return switch (state) {
            case RESOLVED -> "";
            case PENDING -> ", waiting for a run";
            case SUBMITTED -> ", in Message Batches that a run will collect";
            case RETRYABLE -> ", which the next run tries again";
            case FAILED -> ", which no run tries again unless you ask";
        };
    }

    private void batches() {
        if (!status.batches().isEmpty()) {
            page.gap();
        }
        for (LedgerSnapshot.Batch batch : status.batches()) {
            page.text(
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
        page.gap();
        page.text(
                0,
                "Cost so far: " + Phrases.dollars(status.overview().cost())
                        + (unknown == 0 ? "" : ", and " + Phrases.count(unknown, "call") + " of unknown cost"));
    }

    private void run(RunEntry run) {
        Instant ended = run.endedAt();
        page.gap();
        page.text(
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
            page.text(
                    2,
                    "%s; %s, cost %s"
                            .formatted(
                                    Phrases.outcomes(run.resolved(), run.retryable(), run.failed()),
                                    Phrases.count(run.attempts(), "call"),
                                    Phrases.dollars(run.cost())));
        }
        if (run.message() != null) {
            page.text(2, run.message());
            HaltAdvice.forHeadline(run.message()).ifPresent(cure -> page.text(2, cure.replace('\n', ' ')));
        }
        // A later run that closes a lost one gives it no end, and says this in its message.
        if (run.outcome() == RunOutcome.LOST && (run.message() == null || ended != null)) {
            page.text(2, "Up to " + Phrases.count(run.unrecordedAtMost(), "call") + " may be unrecorded.");
        }
    }

    private void problems() {
        LedgerSnapshot.Problems problems = status.problems();
        if (problems.count() == 0) {
            return;
        }
        long runId = problems.latest().get(0).runId();
        page.gap();
        page.text(0, Phrases.count(problems.count(), "problem") + " with input, last in run " + runId + ":");
        for (LedgerSnapshot.Problem problem : problems.latest()) {
            page.text(2, Phrases.problem(problem));
        }
        if (problems.count() > problems.latest().size()) {
            page.whole("  All of them: " + common.suggest("sql 'SELECT * FROM audit_intake_problems'"));
        }
    }
}
