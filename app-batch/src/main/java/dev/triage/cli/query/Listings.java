package dev.triage.cli.query;

import dev.triage.cli.render.Column;
import dev.triage.cli.render.Members;
import dev.triage.cli.render.RowWriter;
import dev.triage.domain.FailureKind;
import dev.triage.domain.Ticket;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.ReportHistory;
import dev.triage.ports.audit.RunEntry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What scripts get of each thing. The names are those of the audit views. */
final class Listings {
    private Listings() {}

    static List<Column<ReportEntry>> ofReport() {
        return List.of(
                new Column<>("key", report -> report.status().key()),
                new Column<>("state", report -> report.status().state()),
                new Column<>("kind", report -> report.status().kind()),
                new Column<>("reason", report -> report.status().reason()),
                new Column<>("title", ReportEntry::title),
                new Column<>("url", ReportEntry::url),
                new Column<>("ticket", report -> json(report.status().ticket())),
                new Column<>("stale", ReportEntry::stale),
                new Column<>("revision", ReportEntry::revision),
                new Column<>("attempts", ReportEntry::attempts),
                new Column<>("cost_usd", ReportEntry::cost),
                new Column<>("origin", ReportEntry::origin),
                new Column<>("report_id", ReportEntry::id));
    }

    static List<Column<RunEntry>> ofRun() {
        return List.of(
                new Column<>("run_id", RunEntry::id),
                new Column<>("command", RunEntry::command),
                new Column<>("started_at", RunEntry::startedAt),
                new Column<>("ended_at", RunEntry::endedAt),
                new Column<>("outcome", RunEntry::outcome),
                new Column<>("resolved", RunEntry::resolved),
                new Column<>("retryable", RunEntry::retryable),
                new Column<>("failed", RunEntry::failed),
                new Column<>("attempts", RunEntry::attempts),
                new Column<>("cost_usd", RunEntry::cost),
                new Column<>("unrecorded_at_most", RunEntry::unrecordedAtMost),
                new Column<>("message", RunEntry::message));
    }

    static List<Column<ReportHistory>> ofStory() {
        List<Column<ReportHistory>> columns = new ArrayList<>();
        ofReport()
                .forEach(column -> columns.add(
                        new Column<>(column.name(), story -> column.value().of(story.report()))));
        columns.add(new Column<>("labels", story -> story.report().labels()));
        columns.add(new Column<>(
                "revisions",
                story -> story.revisions().stream().map(it -> of(it).map()).toList()));
        columns.add(new Column<>(
                "history",
                story -> story.attempts().stream().map(it -> of(it).map()).toList()));
        columns.add(new Column<>(
                "actions",
                story -> story.actions().stream().map(it -> of(it).map()).toList()));
        return columns;
    }

    private static Members of(ReportHistory.Revision revision) {
        return new Members()
                .with("revision", revision.number())
                .with("run_id", revision.runId())
                .with("title", revision.title())
                .with("body", revision.body())
                .with("details", revision.details());
    }

    private static Members of(ReportHistory.Call call) {
        FailureKind kind = call.kind();
        return new Members()
                .with("attempt_id", call.id())
                .with("revision", call.revision())
                .with("run_id", call.runId())
                .with("task_version", call.taskVersion())
                .with("purpose", call.purpose())
                .with("backend", call.backend())
                .with("model", call.model())
                .with("started_at", call.startedAt())
                .with("duration_ms", call.duration().toMillis())
                .with("ok", kind == null)
                .with("kind", kind)
                .with("retryable", kind != null && kind.retryable())
                .with("reason", call.reason())
                .with("subtype", call.subtype())
                .with("errors", call.errors())
                .with("raw_output", call.rawOutput())
                .with("input_tokens", call.inputTokens())
                .with("output_tokens", call.outputTokens())
                .with("cost_usd", call.cost())
                .with("request_id", call.requestId());
    }

    private static Members of(ReportHistory.Action action) {
        return new Members()
                .with("action", action.action())
                .with("detail", action.detail())
                .with("actor", action.actor())
                .with("acted_at", action.at());
    }

    private static @Nullable Object json(@Nullable Ticket ticket) {
        return ticket == null ? null : new RowWriter.Json(ticket.json());
    }
}
