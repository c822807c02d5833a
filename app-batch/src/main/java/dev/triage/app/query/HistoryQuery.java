package dev.triage.app.query;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.Remedy;
import dev.triage.domain.Spelling;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.ReportHistory;
import dev.triage.ports.out.LedgerSnapshot;
import java.util.List;
import java.util.stream.Stream;

/** Finds reports' histories by key or id, and suggests near keys for one that is unknown. */
final class HistoryQuery {
    private HistoryQuery() {}

    static List<ReportHistory> read(LedgerSnapshot ledger, ReportFilter named) {
        return Stream.concat(named.keys().stream().flatMap(key -> idsOf(ledger, key).stream()), named.ids().stream())
                .distinct()
                .map(id -> ledger.story(id).orElseThrow(() -> new InvalidInput("No report has the id " + id + ".")))
                .toList();
    }

    private static List<Long> idsOf(LedgerSnapshot ledger, String key) {
        List<Long> ids = ledger.reportsWith(key);
        if (!ids.isEmpty()) {
            return ids;
        }
        String unknown = "No report has the key '" + key + "'.";
        List<String> near = Spelling.nearestKeys(key, ledger.keys());
        throw near.isEmpty()
                ? new InvalidInput(unknown, Remedy.LIST_KEYS)
                : new InvalidInput(unknown + " Did you mean " + String.join(" or ", near) + "?");
    }
}
