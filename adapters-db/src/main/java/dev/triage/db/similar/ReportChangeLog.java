package dev.triage.db.similar;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.intake.identity.KnownReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Tells every search index of this ledger, on whatever machine, what it has to catch up on. Needs a transaction. */
public record ReportChangeLog(JdbcTemplate jdbc) {
    /** Whether the index holds something of the report that is no longer so. */
    public static boolean affectsIndex(KnownReport before, KnownReport after) {
        return before.current() != after.current()
                || !before.key().equals(after.key())
                || !before.currentRevision()
                        .fingerprint()
                        .readsAs(after.currentRevision().fingerprint())
                || !Objects.equals(before.facts().createdAt(), after.facts().createdAt())
                || before.facts().isConfidential() != after.facts().isConfidential()
                || (!before.origin().equals(after.origin())
                        && (before.origin().file() + after.origin().file()).contains("://"));
    }

    public void changed(List<Long> reportIds) {
        if (!reportIds.isEmpty()) {
            long id = lastId();
            List<@Nullable Object[]> rows = new ArrayList<>();
            for (long reportId : reportIds) {
                rows.add(SqlValues.row(++id, reportId));
            }
            SqlValues.batchUpdate(jdbc, "INSERT INTO report_change VALUES (?, ?)", rows);
        }
    }

    /** An index keeps a deleted report's terms in its files, so it has to start anew. */
    public void textErased() {
        jdbc.update("INSERT INTO report_change VALUES (?, NULL)", lastId() + 1);
    }

    long lastId() {
        return SqlValues.number(jdbc, "SELECT MAX(id) FROM report_change");
    }
}
