package dev.triage.app.cli.look;

import dev.triage.app.cli.CommonOptions;
import dev.triage.app.cli.Cures;
import dev.triage.app.render.Page;
import dev.triage.app.render.Words;
import dev.triage.domain.next.State;
import dev.triage.ports.Ledger.RunOutcome;
import dev.triage.ports.audit.Overview;
import dev.triage.ports.audit.RunEntry;
import dev.triage.ports.audit.Snapshot;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;

/** A {@link Status} for a terminal, a section a method. */
record StatusText(Status status, Page page, CommonOptions common) {

    void print(String ledger) {
        page.whole(Words.count(status.overview().reports(), "report") + " in " + ledger);
        states();
        batches();
        cost();
        status.runs().forEach(this::run);
        problems();
        page.gap();
        page.whole("Next: " + common.suggest(status.next()));
    }

    private void states() {
        Overview overview = status.overview();
        for (State state : List.of(State.RESOLVED, State.PENDING, State.SUBMITTED, State.RETRYABLE, State.FAILED)) {
            if (overview.count(state) > 0) {
                page.whole("%9s %s".formatted(Words.number(overview.count(state)), state.label()) + remark(state));
            }
            overview.failures().stream()
                    .filter(failures -> failures.state() == state)
                    .forEach(it -> page.whole("%15s %s"
                            .formatted(Words.number(it.reports()), it.kind().label())));
        }
        if (overview.stale() > 0) {
            page.gap();
            page.text(
                    0,
                    "Stale: " + Words.count(overview.stale(), "ticket")
                            + " from an earlier schema or instructions. To pay for new ones:");
            page.whole("  " + common.suggest("retry --stale"));
        }
    }

    private static String remark(State state) {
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
        for (Snapshot.Batch batch : status.batches()) {
            page.text(
                    0,
                    "Open batch %s (%s): %s, sent %s"
                            .formatted(
                                    batch.number(),
                                    Objects.requireNonNullElse(batch.id(), "unconfirmed"),
                                    Words.count(batch.reports(), "report"),
                                    Page.time(batch.sentAt())));
        }
    }

    private void cost() {
        long unknown = status.overview().unknownCosts();
        page.gap();
        page.text(
                0,
                "Cost so far: " + Words.dollars(status.overview().cost())
                        + (unknown == 0 ? "" : ", and " + Words.count(unknown, "call") + " of unknown cost"));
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
                                        Page.time(run.startedAt()),
                                        run.outcome().label())
                        + (ended == null ? "" : " after " + Words.duration(Duration.between(run.startedAt(), ended))));
        if (run.triages()) {
            page.text(
                    2,
                    "%s; %s, cost %s"
                            .formatted(
                                    Words.outcomes(run.resolved(), run.retryable(), run.failed()),
                                    Words.count(run.attempts(), "call"),
                                    Words.dollars(run.cost())));
        }
        if (run.message() != null) {
            page.text(2, run.message());
            Cures.forHeadline(run.message()).ifPresent(cure -> page.text(2, cure.replace('\n', ' ')));
        }
        // A later run that closes a lost one gives it no end, and says this in its message.
        if (run.outcome() == RunOutcome.LOST && (run.message() == null || ended != null)) {
            page.text(2, "Up to " + Words.count(run.unrecordedAtMost(), "call") + " may be unrecorded.");
        }
    }

    private void problems() {
        Snapshot.Problems problems = status.problems();
        if (problems.count() == 0) {
            return;
        }
        long runId = problems.latest().get(0).runId();
        page.gap();
        page.text(0, Words.count(problems.count(), "problem") + " with input, last in run " + runId + ":");
        for (Snapshot.Problem problem : problems.latest()) {
            page.text(2, Words.problem(problem));
        }
        if (problems.count() > problems.latest().size()) {
            page.whole("  All of them: " + common.suggest("sql 'SELECT * FROM audit_intake_problems'"));
        }
    }
}
