package dev.triage.cli.query;

import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.render.CellText;
import dev.triage.cli.render.DisplayWidth;
import dev.triage.cli.render.Phrases;
import dev.triage.cli.render.TextPrinter;
import dev.triage.domain.Ticket;
import dev.triage.domain.review.Severity;
import dev.triage.ports.audit.Attention;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.ReportHistory;
import java.util.List;

/** The last lines of a status: what the last run brought that needs a person. */
record AttentionText(Attention attention, TextPrinter out, CommonOptions common) {
    void print() {
        if (attention.reports() == 0) {
            return;
        }
        out.gap();
        out.whole(Phrases.attention(attention.reports(), attention.more(), attention.runId())
                + (attention.reports() > attention.worst().size() ? ". The worst:" : ":"));
        List<ReportEntry> reports =
                attention.worst().stream().map(ReportHistory::report).toList();
        int keyWidth = reports.stream()
                .mapToInt(report -> report.status().key().length())
                .max()
                .orElseThrow();
        for (ReportEntry report : reports) {
            Ticket ticket = report.status().ticket();
            String line = ("  %-" + keyWidth + "s  %-8s  ")
                    .formatted(
                            report.status().key(),
                            ticket == null ? CellText.text(report.status().kind()) : Severity.of(ticket));
            out.whole(line
                    + DisplayWidth.cut(
                            DisplayWidth.oneLine(report.title()),
                            Math.max(20, DisplayWidth.SCREEN - DisplayWidth.of(line))));
        }
        if (reports.stream().anyMatch(report -> report.status().ticket() != null)) {
            out.whole("To go through them:");
            out.whole("  "
                    + common.suggest(
                            "list --run " + attention.runId() + " --open --unreviewed --where needs_human=true"));
        }
    }
}
