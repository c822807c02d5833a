package dev.triage.ports.in;

import dev.triage.ports.audit.TicketEntry;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Where an export goes. It collects the tickets quickly, while the ledger is open, and delivers them afterwards. */
public interface ExportTarget {
    /** Gives the schema's top-level fields. If it is called again, the export has started over: drop the tickets so far. */
    void start(List<String> fields);

    /** Must not wait for anything slow. A ticket from an earlier schema may have other fields. */
    void add(TicketEntry ticket);

    /** May take any time. Returns whether every ticket has arrived; if not, or if it throws, none is marked as exported. */
    boolean deliver();

    /** The absolute path of the file that delivery replaces. The export is refused if reports were read from it. */
    default Optional<Path> file() {
        return Optional.empty();
    }
}
