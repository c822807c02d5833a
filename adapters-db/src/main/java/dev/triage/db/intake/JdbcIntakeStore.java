package dev.triage.db.intake;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.jdbc.Transactions;
import dev.triage.db.publish.IssueLinker;
import dev.triage.domain.intake.Checkpoint;
import dev.triage.domain.intake.ColumnChoice;
import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.TrackerFacts;
import dev.triage.domain.intake.identity.ReportMatcher;
import dev.triage.domain.intake.identity.ReportUpdate;
import dev.triage.ports.out.IntakeStore;
import dev.triage.ports.out.IntakeStore.Admission;
import dev.triage.ports.out.StoredCheckpoints;
import java.time.Instant;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;

/** Stores what the intake of one run found. {@link ReportMatcher} decides what is new. */
public final class JdbcIntakeStore implements IntakeStore {
    private final Transactions transactions;
    private final JdbcTemplate jdbc;
    private final CheckpointTable checkpoints;
    private ReportMatcher matcher = new ReportMatcher();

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
        ReportMatcher before = matcher;
        return transactions.write(() -> {
            matcher = before.copy(); // The transaction is run again after a broken connection.
            return store(runId, items);
        });
    }

    private List<Admission> store(long runId, List<IntakeItem> items) {
        checkpoints.add(only(Checkpoint.class, items));
        checkpoints.addChoices(only(ColumnChoice.class, items));
        SqlValues.batchUpdate(
                jdbc,
                "INSERT INTO intake_problem (run_id, file, line, message, remedy) VALUES (?, ?, ?, ?, ?)",
                only(IntakeProblem.class, items).stream()
                        .map(problem -> SqlValues.row(
                                runId,
                                problem.file(),
                                problem.line(),
                                problem.message(),
                                problem.remedy() == null
                                        ? null
                                        : problem.remedy().label()))
                        .toList());
        List<ReportUpdate> updates =
                matcher.match(only(Report.class, items), new KnownReportQuery(jdbc), Instant.now());
        new ReportRowWriter(jdbc, runId).write(updates);
        List<Admission> admissions = updates.stream()
                .map(update -> new Admission(
                        update.after().id(),
                        update.change(),
                        update.after().forgotten()
                                ? TrackerFacts.NONE
                                : update.after().facts()))
                .toList();
        new IssueLinker(jdbc).afterAdmitting(only(Report.class, items), admissions);
        return admissions;
    }

    private static <T> List<T> only(Class<T> type, List<IntakeItem> items) {
        return items.stream().filter(type::isInstance).map(type::cast).toList();
    }
}
