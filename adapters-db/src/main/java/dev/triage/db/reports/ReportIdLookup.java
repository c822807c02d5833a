package dev.triage.db.reports;

import dev.triage.db.jdbc.KeysetPaging;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Remedy;
import dev.triage.domain.Spelling;
import dev.triage.ports.ReportFilter;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Finds the ids of the reports that a filter names, in the order in which it names them. Refuses an unknown name. */
public final class ReportIdLookup {
    private final JdbcClient jdbc;

    private record KeyMatch(long id, String origin, boolean forgotten) {}

    public ReportIdLookup(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** For reading: a key stands for every report that has it, and a forgotten report is unknown. */
    public Set<Long> all(ReportFilter filter) {
        return ids(filter, this::withKey, " AND NOT forgotten");
    }

    /** For changing: a key must name one report. A forgotten report is known, so that forgetting can be repeated. */
    public Set<Long> oneEach(ReportFilter filter) {
        return ids(filter, this::oneWithKey, "");
    }

    public List<Long> withKey(String key) {
        return matches(key).stream()
                .filter(match -> !match.forgotten())
                .map(KeyMatch::id)
                .toList();
    }

    private Set<Long> ids(ReportFilter filter, Function<String, List<Long>> withKey, String idCondition) {
        Set<Long> ids = new LinkedHashSet<>();
        for (String key : filter.keys()) {
            List<Long> found = withKey.apply(key);
            if (found.isEmpty()) {
                throw matches(key).stream()
                        .findFirst()
                        .flatMap(match -> forgotten(match.id()))
                        .orElseGet(() -> unknown(key));
            }
            ids.addAll(found);
        }
        for (long id : filter.ids()) {
            ids.add(jdbc.sql("SELECT id FROM report WHERE id = ?" + idCondition)
                    .param(id)
                    .query((row, number) -> row.getLong(1))
                    .optional()
                    .orElseThrow(
                            () -> forgotten(id).orElseGet(() -> new InvalidInput("No report has the id " + id + "."))));
        }
        return ids;
    }

    private List<Long> oneWithKey(String key) {
        List<KeyMatch> matches = matches(key);
        List<String> kept = matches.stream()
                .filter(match -> !match.forgotten())
                .map(match -> "\n  report_id " + match.id() + " from " + match.origin())
                .toList();
        if (kept.size() > 1) {
            throw new InvalidInput(
                    kept.size() + " reports have the key '" + key + "':" + String.join("", kept), Remedy.NAME_BY_ID);
        }
        return matches.stream().limit(1).map(KeyMatch::id).toList();
    }

    /** Forgotten reports come last. */
    private List<KeyMatch> matches(String key) {
        return jdbc.sql(
                        "SELECT id, COALESCE(url, source, origin), forgotten FROM report WHERE report_key = ? ORDER BY forgotten, id")
                .param(key)
                .query((row, number) -> new KeyMatch(row.getLong(1), row.getString(2), row.getBoolean(3)))
                .list();
    }

    private Stream<String> keys() {
        return KeysetPaging.stream(
                jdbc,
                "SELECT id, report_key FROM report WHERE id > ? AND NOT forgotten ORDER BY id",
                0,
                (row, number) -> row.getString(2));
    }

    private InvalidInput unknown(String key) {
        String message = "No report has the key '" + key + "'.";
        List<String> near = Spelling.nearestKeys(key, keys());
        return near.isEmpty()
                ? new InvalidInput(message, Remedy.LIST_KEYS)
                : new InvalidInput(message + " Did you mean " + String.join(" or ", near) + "?");
    }

    private Optional<InvalidInput> forgotten(long id) {
        return jdbc.sql(
                        "SELECT * FROM audit_actions WHERE report_id = ? AND action = 'forget' ORDER BY acted_at LIMIT 1")
                .param(id)
                .query((row, number) -> new InvalidInput(row.getString("report_key") + " was forgotten on "
                        + SqlValues.instant(row, "acted_at").truncatedTo(ChronoUnit.SECONDS) + " by "
                        + row.getString("actor")
                        + (row.getString("note") == null ? "." : ": " + row.getString("note"))))
                .optional();
    }
}
