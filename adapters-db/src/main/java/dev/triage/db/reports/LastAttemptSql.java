package dev.triage.db.reports;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.When;
import dev.triage.ports.ReportFilter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A filter's conditions on the last attempt at a report's text. */
record LastAttemptSql(JdbcClient jdbc, ReportFilter filter, FilterTime time) {
    String condition() {
        List<String> tests = new ArrayList<>();
        if (filter.since() != null) {
            tests.add("y.started_at >= " + literal(filter.since()));
        }
        if (filter.before() != null) {
            tests.add("y.started_at < " + literal(filter.before()));
        }
        if (filter.run() != null) {
            tests.add("y.run_id = " + run(filter.run()));
        }
        if (filter.task() != null) {
            tests.add("y.task_version = " + known(filter.task(), "version of the task", LifecycleSql.TASK_VERSION));
        }
        String notOwn =
                time.ownRuns().stream().map(run -> " AND y.run_id <> " + run).collect(Collectors.joining());
        return "(SELECT " + String.join(" AND ", tests)
                + " FROM attempt y WHERE y.id = (SELECT MAX(y.id) FROM attempt y"
                + " WHERE y.report_id = r.report_id AND y.revision_id = r.id" + notOwn + "))";
    }

    long run(long given) {
        long firstOwn = time.ownRuns().stream().min(Long::compare).orElse(Long.MAX_VALUE);
        return given == ReportFilter.LAST_RUN
                ? number("SELECT MAX(id) FROM run WHERE command IN ('run', 'retry') AND id < " + firstOwn)
                : known(given, "run", "SELECT MAX(id) FROM run");
    }

    /** A slip would otherwise look like a quiet night. */
    private long known(long given, String noun, String latestQuery) {
        long latest = number(latestQuery);
        if (given < 1 || given > latest) {
            throw new InvalidInput("No " + noun + " has the number " + given + "."
                    + (latest == 0 ? "" : " The latest is " + latest + "."));
        }
        return given;
    }

    private long number(String query) {
        return jdbc.sql(query).query((row, number) -> row.getLong(1)).single();
    }

    private String literal(When when) {
        return "TIMESTAMP WITH TIME ZONE '" + when.asOf(time.now()) + "'";
    }
}
