package dev.triage.cli.query;

import dev.triage.cli.render.Cells;
import dev.triage.cli.render.DisplayWidth;
import dev.triage.cli.render.Phrases;
import dev.triage.cli.render.TextPrinter;
import dev.triage.domain.FailureKind;
import dev.triage.domain.Ticket;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.ReportHistory;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** A report's story for a terminal. */
record StoryText(TextPrinter page, boolean full) {
    private static final int SHORT_LINES = 15;
    private static final int SHORT_WIDTH = 1500;

    void print(List<ReportHistory> stories) {
        for (int i = 0; i < stories.size(); i++) {
            if (i > 0) {
                page.gap();
                page.whole("-".repeat(DisplayWidth.SCREEN));
            }
            print(stories.get(i));
        }
    }

    private void print(ReportHistory story) {
        report(story.report());
        for (ReportHistory.Revision revision : story.revisions()) {
            page.gap();
            page.text(
                    0,
                    "Revision " + revision.number()
                            + (revision.number() == story.report().revision() ? " (current)" : "") + ", read in run "
                            + revision.runId());
            page.fact(2, "title", revision.title());
            page.fact(2, "details", shortened(revision.details()));
            page.fact(2, "body", shortened(revision.body()));
            for (int i = 0; i < story.attempts().size(); i++) {
                if (story.attempts().get(i).revision() == revision.number()) {
                    attempt(i + 1, story.attempts().get(i));
                }
            }
        }
        if (!story.actions().isEmpty()) {
            page.gap();
            page.text(0, "Actions");
            story.actions()
                    .forEach(it -> page.text(
                            2,
                            TextPrinter.time(it.at()) + "  " + it.action() + " (" + it.detail() + "), by "
                                    + it.actor()));
        }
    }

    private void report(ReportEntry report) {
        ReportStatus standing = report.status();
        page.text(0, DisplayWidth.oneLine(standing.key() + "  " + report.title()));
        page.fact(
                2,
                "state",
                standing.state().label() + (report.stale() ? ", but stale: the task has changed since" : ""));
        page.fact(2, "kind", Cells.text(standing.kind()));
        page.fact(2, "reason", standing.reason());
        if (report.url() != null) {
            page.whole("  url          " + report.url());
        }
        page.fact(2, "origin", report.origin());
        page.fact(2, "report_id", Long.toString(report.id()));
        page.fact(
                2,
                "labels",
                report.labels().entrySet().stream()
                        .map(it -> it.getKey() + ": " + it.getValue())
                        .collect(Collectors.joining("; ")));
        if (report.attempts() > 0) {
            page.fact(
                    2, "cost", Phrases.dollars(report.cost()) + " for " + Phrases.count(report.attempts(), "attempt"));
        }
        Ticket ticket = standing.ticket();
        if (ticket != null) {
            page.gap();
            page.text(0, "Ticket");
            ticket.fields().forEach((field, value) -> page.fact(2, field, value));
        }
    }

    private void attempt(int number, ReportHistory.Call call) {
        FailureKind kind = call.kind();
        page.gap();
        page.text(
                0,
                "Attempt " + number + " (" + call.purpose() + "): "
                        + (kind == null ? "ok" : kind.label() + (kind.retryable() ? ", retryable" : ", permanent")));
        page.fact(
                2,
                "when",
                TextPrinter.time(call.startedAt()) + " in run " + call.runId() + ", for "
                        + Phrases.duration(call.duration()));
        page.fact(2, "model", call.model() + " on " + call.backend() + ", task version " + call.taskVersion());
        page.fact(2, "request id", call.requestId());
        Long input = call.inputTokens();
        Long output = call.outputTokens();
        page.fact(
                2,
                "cost",
                Phrases.dollars(call.cost())
                        + (input == null || output == null
                                ? ""
                                : " for " + Phrases.count(input, "token") + " in and " + Phrases.number(output)
                                        + " out"));
        page.fact(2, "ended with", call.subtype());
        page.fact(2, "reason", call.reason());
        call.errors().forEach(error -> page.fact(2, "error", error));
        page.fact(2, "raw output", shortened(Objects.toString(call.rawOutput(), "")));
    }

    private String shortened(String text) {
        List<String> lines = text.lines().limit(SHORT_LINES + 1).toList();
        if (full || (lines.size() <= SHORT_LINES && text.length() <= SHORT_WIDTH)) {
            return text;
        }
        return DisplayWidth.cut(
                        String.join("\n", lines.stream().limit(SHORT_LINES).toList()), SHORT_WIDTH)
                + "\n(--full shows the rest)";
    }
}
