package dev.triage.db.audit;

import dev.triage.domain.FailureKind;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.audit.RunOutcomeCount;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Counts attempts by where they left their reports. */
record RunOutcomeQuery(JdbcClient jdbc) {
    List<RunOutcomeCount> counts() {
        String halts = Stream.of(FailureKind.values())
                .filter(kind -> kind.verdict() == FailureKind.Verdict.HALT)
                .map(kind -> "'" + kind.label() + "'")
                .collect(Collectors.joining(", "));
        // A failure that a retry could have helped is final if it used up the report's attempts.
        return jdbc.sql("""
                SELECT run_id, next_run, ok, retryable, given_up, COUNT(*) FROM (
                    SELECT a.run_id, a.kind IS NULL AS ok, a.retryable,
                           (SELECT MIN(x.run_id) FROM attempt x
                            WHERE x.report_id = a.report_id AND x.id > a.id AND COALESCE(x.kind, '') NOT IN (%1$s)) AS next_run,
                           a.retryable AND EXISTS (SELECT 1 FROM revision r
                            WHERE r.id = a.revision_id AND r.round = a.round AND r.state = 'failed') AS given_up
                    FROM attempt a WHERE COALESCE(a.kind, '') NOT IN (%1$s)) outcomes
                GROUP BY run_id, next_run, ok, retryable, given_up""".formatted(halts))
                .query((row, number) -> {
                    boolean failed = !row.getBoolean("retryable")
                            || (row.getBoolean("given_up") && row.getLong("next_run") == 0);
                    return new RunOutcomeCount(
                            row.getLong("run_id"),
                            row.getLong("next_run"),
                            row.getBoolean("ok")
                                    ? ReportState.RESOLVED
                                    : failed ? ReportState.FAILED : ReportState.RETRYABLE,
                            row.getLong(6));
                })
                .list();
    }
}
