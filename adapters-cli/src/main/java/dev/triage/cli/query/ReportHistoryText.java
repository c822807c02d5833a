package dev.triage.cli.query;

import dev.triage.cli.publish.PublishText;
import dev.triage.cli.render.CellText;
import dev.triage.cli.render.DisplayWidth;
import dev.triage.cli.render.Phrases;
import dev.triage.cli.render.TextPrinter;
import dev.triage.domain.FailureKind;
import dev.triage.domain.Ticket;
import dev.triage.domain.publish.PublishState;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.ReportHistory;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A report's history for a terminal. */
record ReportHistoryText(TextPrinter out, boolean full) {
    private static final int SHORT_LINES = 15;
    private static final int SHORT_WIDTH = 1500;

    void print(List<ReportHistory> histories) {
        for (int i = 0; i < histories.size(); i++) {
            if (i > 0) {
                out.gap();
                out.whole("-".repeat(DisplayWidth.SCREEN));
            }
            print(histories.get(i));
        }
    }

    private void print(ReportHistory history) {
        report(history.report());
        for (ReportHistory.RevisionEntry revision : history.revisions()) {
            out.gap();
            out.text(
                    0,
                    "Revision " + revision.number()
                            + (revision.number() == history.report().revision() ? " (current)" : "") + ", read in run "
                            + revision.runId());
            out.fact(2, "title", revision.title());
            out.fact(2, "details", shortened(revision.details()));
            out.fact(2, "body", shortened(revision.body()));
            for (int i = 0; i < history.attempts().size(); i++) {
                if (history.attempts().get(i).revision() == revision.number()) {
                    attempt(i + 1, history.attempts().get(i));
                }
            }
        }
        if (history.publishState() != PublishState.NONE
                || !history.publications().isEmpty()) {
            out.gap();
            out.text(
                    0,
                    "In the tracker"
                            + (history.publishState() == PublishState.NONE
                                    ? ""
                                    : ": " + history.publishState().label()));
            history.publications()
                    .forEach(it -> out.text(2, TextPrinter.time(it.publication().at()) + "  " + PublishText.of(it)));
        }
        if (!history.actions().isEmpty()) {
            out.gap();
            out.text(0, "Actions");
            history.actions()
                    .forEach(it -> out.text(
                            2,
                            TextPrinter.time(it.at()) + "  " + it.action() + " (" + it.detail() + "), by " + it.actor()
                                    + (it.note() == null ? "" : ": " + it.note())));
        }
    }

    private void report(ReportEntry report) {
        ReportStatus status = report.status();
        out.text(0, DisplayWidth.oneLine(status.key() + "  " + report.title()));
        out.fact(
                2, "state", status.state().label() + (report.stale() ? ", but stale: the task has changed since" : ""));
        out.fact(2, "kind", CellText.text(status.kind()));
        out.fact(2, "reason", status.reason());
        if (report.url() != null) {
            out.whole("  url          " + report.url());
        }
        out.fact(2, "origin", report.origin());
        out.fact(2, "report_id", Long.toString(report.id()));
        out.fact(2, "labels", ReportColumn.labelsOf(report));
        if (report.attempts() > 0) {
            out.fact(2, "cost", Phrases.dollars(report.cost()) + " for " + Phrases.count(report.attempts(), "attempt"));
        }
        Ticket ticket = status.ticket();
        if (ticket != null) {
            out.gap();
            Ticket answer = Objects.requireNonNull(report.unreviewedStatus().ticket());
            out.text(
                    0,
                    report.reviewed()
                            ? "Ticket, reviewed"
                            : report.review() == null ? "Ticket" : "Ticket, changed since its review");
            Stream.of(ticket, answer)
                    .flatMap(it -> it.fields().keySet().stream())
                    .distinct()
                    .forEach(field -> {
                        String value = ticket.fields().getOrDefault(field, "(none)");
                        String models = answer.fields().getOrDefault(field, "(none)");
                        out.fact(2, field, value.equals(models) ? value : value + " (the model said: " + models + ")");
                    });
        }
    }

    private void attempt(int number, ReportHistory.AttemptEntry attempt) {
        FailureKind kind = attempt.kind();
        out.gap();
        out.text(
                0,
                "Attempt " + number + " (" + attempt.purpose() + "): "
                        + (kind == null ? "ok" : kind.label() + (kind.retryable() ? ", retryable" : ", permanent")));
        out.fact(
                2,
                "when",
                TextPrinter.time(attempt.startedAt()) + " in run " + attempt.runId() + ", for "
                        + Phrases.duration(attempt.duration()));
        out.fact(2, "model", attempt.model() + " on " + attempt.backend() + ", task version " + attempt.taskVersion());
        out.fact(2, "request id", attempt.requestId());
        Long input = attempt.inputTokens();
        Long output = attempt.outputTokens();
        out.fact(
                2,
                "cost",
                Phrases.dollars(attempt.cost())
                        + (input == null || output == null
                                ? ""
                                : " for " + Phrases.count(input, "token") + " in and " + Phrases.number(output)
                                        + " out"));
        out.fact(2, "ended with", attempt.subtype());
        out.fact(2, "reason", attempt.reason());
        attempt.errors().forEach(error -> out.fact(2, "error", error));
        out.fact(2, "raw output", shortened(Objects.toString(attempt.rawOutput(), "")));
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
