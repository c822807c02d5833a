package dev.triage.cli.page;

import dev.triage.cli.common.RemedyText;
import dev.triage.cli.publish.PublishText;
import dev.triage.cli.render.Phrases;
import dev.triage.domain.health.RunOutcome;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.audit.InputProblems;
import dev.triage.ports.audit.LedgerOverview;
import dev.triage.ports.audit.RunEntry;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The top of the page: the last run, the whole ledger, and whatever went wrong.
 *
 * @param needHuman null if the schema does not ask
 */
record SummarySection(
        LedgerOverview overview,
        List<RunEntry> runs,
        InputProblems problems,
        @Nullable Long needHuman) {

    record Figure(String value, String label) {
        static Figure of(long number, String label) {
            return new Figure(Phrases.number(number), label);
        }
    }

    record LastRun(long id, String outcome, String verdict, String when, List<Figure> figures) {}

    record PageNotice(String headline, List<String> lines) {}

    /** An import makes no tickets, so it does not count as the last run. */
    @Nullable
    LastRun lastRun() {
        return runs.stream()
                .filter(RunEntry::triages)
                .findFirst()
                .map(run -> new LastRun(
                        run.id(),
                        run.outcome().label(),
                        PageText.label(run.outcome().label()),
                        when(run),
                        List.of(
                                Figure.of(run.resolved(), "resolved"),
                                Figure.of(run.retryable(), "retryable"),
                                Figure.of(run.failed(), "failed"),
                                new Figure(
                                        Phrases.dollars(run.cost()), "for " + Phrases.count(run.attempts(), "call")))))
                .orElse(null);
    }

    String reports() {
        return Phrases.count(overview.reports(), "report")
                + (overview.reports() == 0
                        ? ""
                        : ", " + PageText.share(overview.count(ReportState.RESOLVED), overview.reports())
                                + " with a ticket");
    }

    List<Figure> figures() {
        long tickets = overview.count(ReportState.RESOLVED);
        List<Figure> figures = new ArrayList<>(List.of(Figure.of(tickets, tickets == 1 ? "ticket" : "tickets")));
        if (needHuman != null) {
            figures.add(Figure.of(needHuman, needHuman == 1 ? "needs a human" : "need a human"));
        }
        figures.add(Figure.of(overview.reports() - tickets, "without a ticket"));
        BigDecimal cost = overview.costIfKnown();
        figures.add(new Figure(
                Phrases.dollars(cost), cost != null && overview.unknownCosts() > 0 ? "known cost" : "cost so far"));
        return figures;
    }

    List<PageNotice> notices() {
        List<PageNotice> notices = new ArrayList<>();
        runs.stream()
                .filter(run -> run.outcome() != RunOutcome.COMPLETED)
                .map(SummarySection::unfinished)
                .forEach(notices::add);
        if (problems.count() > 0) {
            notices.add(unread());
        }
        if (overview.stale() > 0) {
            notices.add(new PageNotice(
                    "Stale: " + Phrases.count(overview.stale(), "ticket") + " from an earlier schema or instructions.",
                    List.of()));
        }
        PublishText.of(overview.issues()).ifPresent(counts -> notices.add(new PageNotice(counts, List.of())));
        return notices;
    }

    private static String when(RunEntry run) {
        Instant ended = run.endedAt();
        return "Run " + run.id() + " · " + PageText.time(run.startedAt())
                + (ended == null ? "" : " · " + Phrases.duration(Duration.between(run.startedAt(), ended)));
    }

    private static PageNotice unfinished(RunEntry run) {
        String message = switch (run.outcome()) {
            case RUNNING -> "The figures are those stored so far.";
            case LOST ->
                Objects.requireNonNullElse(
                        run.message(),
                        "Its process died. Up to " + Phrases.count(run.unrecordedAtMost(), "call")
                                + " may be unrecorded.");
            default -> PageText.clip(run.message());
        };
        String verb = run.outcome() == RunOutcome.RUNNING ? " is still " : " was ";
        return new PageNotice(
                "Run " + run.id() + verb + run.outcome().label() + ".",
                PageText.clip(message).lines().toList());
    }

    private PageNotice unread() {
        long more = problems.count() - problems.latest().size();
        Stream<String> lines = problems.latest().stream()
                .map(problem -> RemedyText.append(Phrases.problem(problem), problem.remedy()))
                .map(PageText::clip);
        return new PageNotice(
                "Some input could not be read: " + Phrases.count(problems.count(), "problem") + ".",
                Stream.concat(
                                lines,
                                Stream.ofNullable(
                                        more > 0
                                                ? "And " + Phrases.number(more) + " more, in audit_intake_problems."
                                                : null))
                        .toList());
    }
}
