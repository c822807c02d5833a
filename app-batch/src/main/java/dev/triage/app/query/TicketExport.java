package dev.triage.app.query;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.Remedy;
import dev.triage.ports.Feed;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.LedgerOverview;
import dev.triage.ports.audit.TicketEntry;
import dev.triage.ports.in.ExportResult;
import dev.triage.ports.in.ExportTarget;
import dev.triage.ports.out.AuditReader;
import dev.triage.ports.out.LedgerSnapshot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Exports tickets. It never replaces a file that reports were read from, and marks only what was delivered. */
record TicketExport(AuditReader audit, Function<LedgerSnapshot, TicketFields> fieldsOf) {

    /** With a feed, only the tickets that are new to it. */
    ExportResult run(ReportFilter filter, @Nullable Feed feed, ExportTarget target) {
        List<TicketEntry.ExportMark> marks = new ArrayList<>();
        LedgerOverview overview = audit.read(ledger -> {
            target.file().ifPresent(file -> refuseAnInput(ledger, file));
            TicketFields fields = fieldsOf.apply(ledger);
            fields.check(filter);
            marks.clear();
            target.start(fields.names());
            ledger.duplicates()
                    .underOriginals(
                            () -> feed != null ? ledger.ticketsNotExported(feed, filter) : ledger.tickets(filter),
                            ticket -> ticket.mark().reportId(),
                            ticket -> {
                                target.add(ticket);
                                marks.add(ticket.mark());
                            });
            return ledger.overview();
        });
        boolean delivered = target.deliver();
        if (delivered && feed != null) {
            audit.markExported(feed, marks);
        }
        return new ExportResult(marks.size(), delivered, overview);
    }

    private static void refuseAnInput(LedgerSnapshot ledger, Path file) {
        if (Files.isRegularFile(file) && ledger.isOrigin(file.toString())) {
            throw new InvalidInput("Reports were read from " + file + ".", Remedy.NAME_ANOTHER_OUTPUT);
        }
    }
}
