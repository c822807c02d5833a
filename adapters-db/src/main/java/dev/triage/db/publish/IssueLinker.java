package dev.triage.db.publish;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.ReportChange;
import dev.triage.domain.intake.rules.HumanLabels;
import dev.triage.domain.publish.Publication;
import dev.triage.domain.tracker.IssueValue;
import dev.triage.domain.tracker.TrackerIssue;
import dev.triage.ports.out.IntakeStore.Admission;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Publishing's part of storing a chunk of reports, in the same transaction. */
public record IssueLinker(JdbcTemplate jdbc) {
    /** The admissions are those of the reports, in turn. */
    public void afterAdmitting(List<Report> reports, List<Admission> admissions) {
        Map<Long, TrackerIssue> issues = new LinkedHashMap<>();
        for (int i = 0; i < reports.size(); i++) {
            TrackerIssue issue = reports.get(i).facts().issue();
            if (issue != null && admissions.get(i).change() != ReportChange.FORGOTTEN) {
                issues.put(admissions.get(i).reportId(), issue);
            }
        }
        put(issues);
        if (SqlValues.number(jdbc, "SELECT MAX(id) FROM publication") > 0) {
            new PublicationRows(SqlValues.client(jdbc))
                    .publications(admissions.stream().map(Admission::reportId).toList())
                    .forEach(this::dropOurLabels);
        }
    }

    void put(Map<Long, TrackerIssue> issues) {
        List<@Nullable Object[]> rows = new ArrayList<>();
        issues.forEach((reportId, issue) -> rows.add(SqlValues.row(
                issue.project(), issue.id(), issue.closed(), PublicationRows.array(issue.values()), reportId)));
        int[] updated = SqlValues.batchUpdate(
                jdbc,
                "UPDATE tracker_issue SET project = ?, issue_id = ?, closed = ?, issue_values = ? WHERE report_id = ?",
                rows);
        List<@Nullable Object[]> added = new ArrayList<>();
        for (int i = 0; i < updated.length; i++) {
            if (updated[i] == 0) {
                added.add(rows.get(i));
            }
        }
        SqlValues.batchUpdate(
                jdbc,
                "INSERT INTO tracker_issue (project, issue_id, closed, issue_values, report_id) VALUES (?, ?, ?, ?, ?)",
                added);
    }

    /** From whichever source the report came: an export has our labels too. */
    private void dropOurLabels(long reportId, List<Publication> publications) {
        List<IssueValue> ours = publications.stream()
                .filter(it ->
                        (it.done() || it.inDoubt()) && !it.write().action().removes())
                .flatMap(it -> it.write().value().stream())
                .toList();
        jdbc.query(
                        "SELECT label_names, label_values FROM report WHERE id = ?",
                        (row, number) -> SqlValues.map(row, "label"),
                        reportId)
                .forEach(stored -> {
                    Map<String, String> theirs = HumanLabels.without(stored, ours);
                    if (!theirs.equals(stored)) {
                        jdbc.update(
                                "UPDATE report SET label_names = ?, label_values = ? WHERE id = ?",
                                SqlValues.names(theirs),
                                SqlValues.values(theirs),
                                reportId);
                    }
                });
    }
}
