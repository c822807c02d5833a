package dev.triage.db.ledger;

import dev.triage.db.jdbc.KeysetPaging;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.reports.FilterSql;
import dev.triage.db.reports.FilterTime;
import dev.triage.domain.TextDigest;
import dev.triage.ports.ReportFilter;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Lets a retry go on where a halted one with the same filter stopped, so that no report is paid for twice. */
record RetryResumption(JdbcClient jdbc, InstantSource clock) {
    private record EarlierRun(long id, Instant startedAt, boolean sameAndUnfinished) {}

    /** Notes the run's filter. The result's own runs are this one and then its unfinished tries, the latest first. */
    FilterTime begin(long runId, ReportFilter filter) {
        long digest = TextDigest.of(
                new TreeSet<>(filter.keys()) + " " + new TreeSet<>(filter.ids()) + " " + filter.conditions());
        jdbc.sql("UPDATE run SET choice_digest = ? WHERE id = ?")
                .params(digest, runId)
                .update();
        // Release 0.1 stored a digest of the SQL.
        Set<Long> digests = filter.where().isEmpty() && !filter.limitsLastAttempt()
                ? Set.of(
                        digest,
                        TextDigest.of(new FilterSql(jdbc, FilterTime.at(clock.instant()))
                                .forUpdate(filter)
                                .replace("r.", "")))
                : Set.of(digest);
        // A night's run between two tries does no harm, unless it has become the last run.
        boolean byLastRun = Objects.equals(filter.run(), ReportFilter.LAST_RUN);
        List<EarlierRun> tries = KeysetPaging.stream(
                        jdbc,
                        "SELECT * FROM run WHERE id < ? AND (choice_digest IS NOT NULL"
                                + (byLastRun ? " OR command IN ('run', 'retry')" : "") + ") ORDER BY id DESC",
                        runId,
                        (row, number) -> new EarlierRun(
                                row.getLong("id"),
                                SqlValues.instant(row, "started_at"),
                                digests.contains(row.getLong("choice_digest"))
                                        && !row.getString("outcome").equals("completed")))
                .takeWhile(EarlierRun::sameAndUnfinished)
                .toList();
        return new FilterTime(
                tries.isEmpty() ? clock.instant() : tries.get(tries.size() - 1).startedAt(),
                Stream.concat(Stream.of(runId), tries.stream().map(EarlierRun::id))
                        .toList());
    }
}
