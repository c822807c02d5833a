package dev.triage.files.tree;

import dev.triage.domain.intake.RecordField;
import java.util.Set;

/** What the name of a list or an object says about the things in it. */
final class ListNames {
    private static final Set<String> REPORTS =
            Set.of("issues", "tickets", "bugs", "reports", "defects", "cards", "bugreports", "issue", "ticket", "bug");
    private static final Set<String> ANYTHING =
            Set.of("items", "results", "records", "data", "value", "values", "nodes", "edges");
    private static final Set<String> CONNECTION = Set.of("nodes", "edges", "node");
    private static final Set<String> OTHER_THINGS = Set.of(
            "actions",
            "attachments",
            "changelog",
            "checklists",
            "children",
            "comment",
            "comments",
            "components",
            "customfields",
            "editmeta",
            "epic",
            "errors",
            "fields",
            "history",
            "issuelinks",
            "journals",
            "labels",
            "links",
            "lists",
            "logs",
            "members",
            "milestone",
            "milestones",
            "names",
            "notes",
            "parent",
            "pullrequests",
            "references",
            "related",
            "relatedissues",
            "relations",
            "renderedfields",
            "schema",
            "steps",
            "subtasks",
            "users",
            "versions");

    private ListNames() {}

    static boolean holdsReports(String name) {
        return REPORTS.contains(RecordField.plainName(name));
    }

    static boolean mayHoldReports(String name) {
        return ANYTHING.contains(name);
    }

    /** GraphQL puts these between a list's name and its items. */
    static boolean isConnection(String name) {
        return CONNECTION.contains(name);
    }

    static boolean holdsOtherThings(String name) {
        return OTHER_THINGS.contains(RecordField.plainName(name));
    }
}
