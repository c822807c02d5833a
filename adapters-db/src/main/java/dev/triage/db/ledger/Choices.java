package dev.triage.db.ledger;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.FailureKind;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.TextDigest;
import dev.triage.ports.ReportFilter;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;

/** Turns a user's choice into a condition on the revision table. Only numbers and our own names go into its text. */
record Choices(JdbcTemplate jdbc) {

    String condition(ReportFilter choice) {
        if (choice.namesReports()) {
            return ofReports(ids(choice));
        }
        Integer sample = choice.sample();
        if (sample != null) {
            return ofReports(sample(sample));
        }
        if (!choice.kinds().isEmpty()) {
            return "is_current = TRUE AND " + ofKinds(choice.kinds().stream().sorted());
        }
        return "is_current = TRUE AND state <> 'failed' AND ticket_task < (" + SqlValues.TASK_VERSION + ")";
    }

    static String ofKinds(Stream<FailureKind> kinds) {
        return kinds.map(kind -> "'" + kind.label() + "'").collect(Collectors.joining(", ", "kind IN (", ")"));
    }

    Set<Long> ids(ReportFilter named) {
        Set<Long> ids = new LinkedHashSet<>();
        for (String key : named.keys()) {
            ids.add(idOf(key));
        }
        for (long id : named.ids()) {
            if (SqlValues.number(jdbc, "SELECT COUNT(*) FROM report WHERE id = ?", id) == 0) {
                throw new InvalidInput("No report has the id " + id + ".");
            }
            ids.add(id);
        }
        return ids;
    }

    private long idOf(String key) {
        Map<Long, String> origins = new LinkedHashMap<>();
        jdbc.query(
                "SELECT id, COALESCE(url, source, origin), forgotten FROM report WHERE report_key = ? ORDER BY forgotten, id",
                (RowCallbackHandler) row -> {
                    if (origins.isEmpty() || !row.getBoolean(3)) {
                        origins.put(row.getLong(1), row.getString(2));
                    }
                },
                key);
        if (origins.isEmpty()) {
            throw new InvalidInput("No report has the key '" + key + "'. `triage list` shows the keys.");
        }
        if (origins.size() > 1) {
            throw new InvalidInput(origins.size() + " reports have the key '" + key + "'. Name one with --id:"
                    + origins.entrySet().stream()
                            .map(report -> "\n  report_id " + report.getKey() + " from " + report.getValue())
                            .collect(Collectors.joining()));
        }
        return origins.keySet().iterator().next();
    }

    /** The reports whose keys have the lowest digests. */
    private List<Long> sample(int size) {
        record Drawn(long digest, long id) {}
        PriorityQueue<Drawn> lowest = new PriorityQueue<>(Comparator.comparingLong(Drawn::digest)
                .thenComparingLong(Drawn::id)
                .reversed());
        jdbc.query("SELECT report_key, id FROM report WHERE NOT forgotten", (RowCallbackHandler) row -> {
            lowest.add(new Drawn(TextDigest.of(row.getString(1)), row.getLong(2)));
            if (lowest.size() > size) {
                lowest.remove();
            }
        });
        return lowest.stream().map(Drawn::id).toList();
    }

    private static String ofReports(Collection<Long> ids) {
        return ids.isEmpty()
                ? "FALSE"
                : ids.stream()
                        .map(String::valueOf)
                        .collect(Collectors.joining(", ", "report_id IN (", ") AND is_current = TRUE"));
    }
}
