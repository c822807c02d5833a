package dev.triage.db.ledger;

import dev.triage.db.Sql;
import dev.triage.domain.intake.FileStamp;
import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.intake.KnownReport;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.ReportChange;
import dev.triage.ports.out.IntakeStore.Admission;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.JdbcTemplate;

/** Stores what intake found. {@link KnownReport} decides what is new. */
record Admissions(JdbcTemplate jdbc, FilesRead files) {

    List<Admission> admit(long runId, List<IntakeItem> arrivals) {
        files.add(only(FileStamp.class, arrivals));
        Sql.batch(
                jdbc,
                "INSERT INTO intake_problem (run_id, file, line, message) VALUES (?, ?, ?, ?)",
                only(IntakeProblem.class, arrivals).stream()
                        .map(problem -> Sql.row(runId, problem.file(), problem.line(), problem.message()))
                        .toList());
        List<Report> reports = only(Report.class, arrivals);
        Map<String, Map<Long, KnownReport>> known = new KnownReports(jdbc)
                .withKeys(reports.stream().map(Report::key).distinct().toList());
        ReportRows rows = new ReportRows(jdbc, runId);
        List<Admission> admissions = new ArrayList<>();
        for (Report report : reports) {
            admissions.add(admit(report, known.computeIfAbsent(report.key(), key -> new HashMap<>()), rows));
        }
        rows.write();
        return admissions;
    }

    private static Admission admit(Report report, Map<Long, KnownReport> sameKey, ReportRows rows) {
        KnownReport before = KnownReport.among(sameKey.values(), report).orElse(null);
        KnownReport after = before == null ? KnownReport.first(rows.newReportId(), report) : before.after(report);
        ReportChange change =
                before != null ? before.changeBy(report) : sameKey.isEmpty() ? ReportChange.NEW : ReportChange.NAMESAKE;
        sameKey.put(after.id(), after);
        rows.add(report, before, after);
        return new Admission(after.id(), change);
    }

    private static <T> List<T> only(Class<T> type, List<IntakeItem> arrivals) {
        return arrivals.stream().filter(type::isInstance).map(type::cast).toList();
    }
}
