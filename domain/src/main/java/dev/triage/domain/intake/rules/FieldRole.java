package dev.triage.domain.intake.rules;

import dev.triage.domain.intake.RecordField;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The table of field names: what each means, under every name that trackers and people give it, the best first. Case,
 * spaces and punctuation do not count. The values decide about a field that is not here.
 */
public enum FieldRole {
    ID(
            "Id",
            "issue key, key, iid, number, id, issue id, bug id, ticket id, defect id, report id, work item id,"
                    + " identifier, issue number, bug number, ticket number, defect number, issue no, bug no, ticket no,"
                    + " defect no, no, nr, ref, message id"),
    TITLE(
            "Summary",
            "title, summary, subject, System.Title, short desc, short description, bug title, issue title,"
                    + " defect title, bug summary, issue summary, defect summary, headline, issue, bug, defect, problem,"
                    + " titel, zusammenfassung, titre, título, 件名, タイトル, 标题"),
    BODY(
            "Description",
            "body, description, System.Description, bug description, issue description,"
                    + " defect description, problem description, long description, desc, text, content, details, message,"
                    + " report, bug report, beschreibung, descripción, descrição, 説明, 内容, 描述, description.raw, content.raw"),

    PRECONDITIONS("Preconditions", "preconditions, precondition"),
    STEPS(
            "Steps to reproduce",
            "steps to reproduce, repro steps, Microsoft.VSTS.TCM.ReproSteps, reproduction steps,"
                    + " steps, test steps, steps to replicate, how to reproduce, to reproduce, repro, reproduction"),
    EXPECTED(
            "Expected",
            "expected, expected result, expected results, expected behavior, expected behaviour,"
                    + " expected outcome, expected output"),
    ACTUAL(
            "Actual",
            "actual, actual result, actual results, actual behavior, actual behaviour, actual outcome,"
                    + " actual output, observed, observed result, observed behavior, observed behaviour, what happened"),

    /** A column that was found to hold text. It is sent under its own header. */
    OTHER_TEXT("", ""),
    PRODUCT("Product", "product"),
    VERSION(
            "Version",
            "affects version/s, affects versions, affects version, affected version, versions, version,"
                    + " app version, build, found in, found in build"),
    ENVIRONMENT(
            "Environment",
            "environment, env, system info, Microsoft.VSTS.TCM.SystemInfo, platform, hardware,"
                    + " rep platform, os, op sys, operating system, browser, device"),
    ERROR("Error", "error, error message, stack trace, logs, log, cf crash signature"),
    NOTES("Notes", "notes, note, remarks, impact, frequency, workaround, additional information, additional info"),
    OTHER_DETAIL("", ""),
    COMMENT(
            "Comment",
            "comments.text, comments.body, comment.comments.body, comments.comment, notes.body, comment,"
                    + " comments, comment body, comment text"),

    PAGE("Page", "html url, web url, issue url, ticket url, permalink"),
    /** The report's page, its address in an API, or the page where the bug shows. */
    LINK("Link", "url, link, self"),
    UPDATED(
            "Updated",
            "updated at, updated, updated at (UTC), last change time, changed date, System.ChangedDate,"
                    + " changed, last updated, last modified, modified, updated on"),

    PRIORITY("Priority", "priority, Microsoft.VSTS.Common.Priority"),
    SEVERITY("Severity", "severity, bug severity, Microsoft.VSTS.Common.Severity"),
    COMPONENT("Component", "component, components, module, area path, System.AreaPath, area"),
    LABELS("Labels", "labels, label, tags, keywords"),

    PULL_REQUEST("Pull request", "pull_request.url, pull_request.html_url, pull_request.merged_at, pull_request.{}"),
    /** Marks Azure DevOps, whose long fields are HTML. */
    WORK_ITEM("Work item type", "work item type, System.WorkItemType"),
    /** People and workflow, which stay out even where unknown fields are kept. */
    WITHHELD(
            "Withheld",
            "reporter, reported by, author, authors, creator, created by, assignee, assignees,"
                    + " assigned to, owner, email, from, to, cc, user, status, state, resolution, created, created at, date");

    private final String heading;
    private final String names;

    FieldRole(String heading, String names) {
        this.heading = heading;
        this.names = names;
    }

    /** Whether the model gets it. */
    public boolean isSent() {
        return compareTo(TITLE) >= 0 && compareTo(COMMENT) <= 0;
    }

    String heading() {
        return heading;
    }

    List<String> plainNames() {
        return PlainNames.BY_ROLE.getOrDefault(this, List.of());
    }

    /** Worked out once, as every source has a matcher. */
    private static final class PlainNames {
        static final Map<FieldRole, List<String>> BY_ROLE = Stream.of(values())
                .collect(Collectors.toMap(
                        role -> role,
                        role -> role.names().stream()
                                .map(RecordField::plainName)
                                .toList()));
    }

    List<String> names() {
        Stream<String> own = names.isEmpty() ? Stream.of() : Stream.of(names.split(", "));
        return Stream.concat(own, TrackerHeaders.of(this).stream()).toList();
    }

    /** Whether it tells what went wrong, and so belongs in the body. */
    public boolean isNarrative() {
        return this == PRECONDITIONS || this == STEPS || this == EXPECTED || this == ACTUAL;
    }

    public boolean isText() {
        return this == TITLE || this == OTHER_TEXT || this == BODY || isNarrative();
    }
}
