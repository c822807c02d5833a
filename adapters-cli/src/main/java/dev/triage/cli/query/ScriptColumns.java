package dev.triage.cli.query;

import dev.triage.cli.render.NamedValues;
import dev.triage.cli.render.OutputColumn;
import dev.triage.cli.render.RawJson;
import dev.triage.domain.FailureKind;
import dev.triage.domain.Ticket;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.ReportHistory;
import dev.triage.ports.audit.RunEntry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The columns of reports, runs and histories in JSON and CSV output. They are named as in the audit views. */
final class ScriptColumns {
    private ScriptColumns() {}

    static List<OutputColumn<ReportEntry>> ofReport() {
        return List.of(
                new OutputColumn<>("key", report -> report.status().key()),
                new OutputColumn<>("state", report -> report.status().state()),
                new OutputColumn<>("kind", report -> report.status().kind()),
                new OutputColumn<>("reason", report -> report.status().reason()),
                new OutputColumn<>("title", ReportEntry::title),
                new OutputColumn<>("url", ReportEntry::url),
                new OutputColumn<>("ticket", report -> json(report.status().ticket())),
                new OutputColumn<>("stale", ReportEntry::stale),
                new OutputColumn<>("revision", ReportEntry::revision),
                new OutputColumn<>("attempts", ReportEntry::attempts),
                new OutputColumn<>("cost_usd", ReportEntry::cost),
                new OutputColumn<>("origin", ReportEntry::origin),
                new OutputColumn<>("report_id", ReportEntry::id),
                new OutputColumn<>("reviewed", ReportEntry::reviewed));
    }

    static List<OutputColumn<RunEntry>> ofRun() {
        return List.of(
                new OutputColumn<>("run_id", RunEntry::id),
                new OutputColumn<>("command", RunEntry::command),
                new OutputColumn<>("started_at", RunEntry::startedAt),
                new OutputColumn<>("ended_at", RunEntry::endedAt),
                new OutputColumn<>("outcome", RunEntry::outcome),
                new OutputColumn<>("resolved", RunEntry::resolved),
                new OutputColumn<>("retryable", RunEntry::retryable),
                new OutputColumn<>("failed", RunEntry::failed),
                new OutputColumn<>("attempts", RunEntry::attempts),
                new OutputColumn<>("cost_usd", RunEntry::cost),
                new OutputColumn<>("unrecorded_at_most", RunEntry::unrecordedAtMost),
                new OutputColumn<>("message", RunEntry::message));
    }

    static List<OutputColumn<ReportHistory>> ofHistory() {
        List<OutputColumn<ReportHistory>> columns = new ArrayList<>();
        ofReport()
                .forEach(column -> columns.add(new OutputColumn<>(
                        column.name(), history -> column.value().of(history.report()))));
        columns.add(new OutputColumn<>("labels", history -> history.report().labels()));
        columns.add(new OutputColumn<>(
                "revisions",
                history -> history.revisions().stream().map(it -> of(it).map()).toList()));
        columns.add(new OutputColumn<>(
                "history",
                history -> history.attempts().stream().map(it -> of(it).map()).toList()));
        columns.add(new OutputColumn<>(
                "actions",
                history -> history.actions().stream().map(it -> of(it).map()).toList()));
        return columns;
    }

    private static NamedValues of(ReportHistory.RevisionEntry revision) {
        return new NamedValues()
                .with("revision", revision.number())
                .with("run_id", revision.runId())
                .with("title", revision.title())
                .with("body", revision.body())
                .with("details", revision.details());
    }

    private static NamedValues of(ReportHistory.AttemptEntry attempt) {
        FailureKind kind = attempt.kind();
        return new NamedValues()
                .with("attempt_id", attempt.id())
                .with("revision", attempt.revision())
                .with("run_id", attempt.runId())
                .with("task_version", attempt.taskVersion())
                .with("purpose", attempt.purpose())
                .with("backend", attempt.backend())
                .with("model", attempt.model())
                .with("started_at", attempt.startedAt())
                .with("duration_ms", attempt.duration().toMillis())
                .with("ok", kind == null)
                .with("kind", kind)
                .with("retryable", kind != null && kind.retryable())
                .with("reason", attempt.reason())
                .with("subtype", attempt.subtype())
                .with("errors", attempt.errors())
                .with("raw_output", attempt.rawOutput())
                .with("input_tokens", attempt.inputTokens())
                .with("output_tokens", attempt.outputTokens())
                .with("cost_usd", attempt.cost())
                .with("request_id", attempt.requestId());
    }

    private static NamedValues of(ReportHistory.ActionEntry action) {
        return new NamedValues()
                .with("action", action.action())
                .with("detail", action.detail())
                .with("actor", action.actor())
                .with("acted_at", action.at())
                .with("note", action.note());
    }

    private static @Nullable Object json(@Nullable Ticket ticket) {
        return ticket == null ? null : new RawJson(ticket.json());
    }
}
