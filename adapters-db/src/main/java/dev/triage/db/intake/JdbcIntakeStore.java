package dev.triage.db.intake;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.jdbc.Transactions;
import dev.triage.domain.intake.Checkpoint;
import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.intake.KnownReport;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.ReportChange;
import dev.triage.domain.intake.TrackerFacts;
import dev.triage.ports.out.IntakeStore;
import dev.triage.ports.out.IntakeStore.Admission;
import dev.triage.ports.out.StoredCheckpoints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.JdbcTemplate;

/** Stores what intake found. {@link KnownReport} decides what is new. */
public final class JdbcIntakeStore implements IntakeStore {
    private final Transactions transactions;
    private final JdbcTemplate jdbc;
    private final CheckpointTable checkpoints;

    public JdbcIntakeStore(Transactions transactions) {
        this.transactions = transactions;
        this.jdbc = transactions.jdbc();
        this.checkpoints = new CheckpointTable(jdbc);
    }

    @Override
    public StoredCheckpoints checkpoints() {
        return transactions.read(checkpoints::all);
    }

    @Override
    public List<Admission> admit(long runId, List<IntakeItem> items) {
        return transactions.write(() -> store(runId, items));
    }

    private List<Admission> store(long runId, List<IntakeItem> items) {
        checkpoints.add(only(Checkpoint.class, items));
        SqlValues.batchUpdate(
                jdbc,
                "INSERT INTO intake_problem (run_id, file, line, message) VALUES (?, ?, ?, ?)",
                only(IntakeProblem.class, items).stream()
                        .map(problem -> SqlValues.row(runId, problem.file(), problem.line(), problem.message()))
                        .toList());
        List<Report> reports = only(Report.class, items);
        Map<String, Map<Long, KnownReport>> known = new KnownReportQuery(jdbc)
                .withKeys(reports.stream().map(Report::key).distinct().toList());
        ReportRowWriter rows = new ReportRowWriter(jdbc, runId);
        List<Admission> admissions = new ArrayList<>();
        for (Report report : reports) {
            admissions.add(admit(report, known.computeIfAbsent(report.key(), key -> new HashMap<>()), rows));
        }
        rows.write();
        return admissions;
    }

    private static Admission admit(Report report, Map<Long, KnownReport> sameKey, ReportRowWriter rows) {
        KnownReport before = KnownReport.among(sameKey.values(), report).orElse(null);
        KnownReport after = before == null ? KnownReport.first(rows.newReportId(), report) : before.after(report);
        ReportChange change =
                before != null ? before.changeBy(report) : sameKey.isEmpty() ? ReportChange.NEW : ReportChange.NAMESAKE;
        sameKey.put(after.id(), after);
        rows.add(report, before, after);
        return new Admission(after.id(), change, after.forgotten() ? TrackerFacts.NONE : after.facts());
    }

    private static <T> List<T> only(Class<T> type, List<IntakeItem> items) {
        return items.stream().filter(type::isInstance).map(type::cast).toList();
    }
}
