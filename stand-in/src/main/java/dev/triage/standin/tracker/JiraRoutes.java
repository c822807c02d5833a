package dev.triage.standin.tracker;

import static dev.triage.standin.tracker.StandInProject.ACCOUNT;
import static dev.triage.standin.tracker.TrackerCall.object;

import dev.triage.standin.tracker.StandInIssue.StandInComment;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Jira Cloud, or Data Center. */
final class JiraRoutes {
    private static final Pattern CHANGED =
            Pattern.compile("project = \"SHOP\"(?: AND updated >= (\\d+))? ORDER BY updated ASC, key ASC");
    private static final Pattern LABELLED = Pattern.compile("labels = \"(.*)\"");
    private static final String EFFECTS = "\\[[~@][^\\]]+]|\\b[A-Z]{2,}-\\d+";

    private final StandInProject project;
    private final JiraShapes shapes;
    private final boolean cloud;
    private final String api;

    JiraRoutes(StandInProject project, boolean cloud) {
        this.project = project;
        this.shapes = new JiraShapes(cloud);
        this.cloud = cloud;
        this.api = cloud ? "/rest/api/3" : "/rest/api/2";
    }

    void serve(TrackerCall call) {
        if (call.is(api, "GET /myself")) {
            call.answer(200, shapes.user(ACCOUNT));
        } else if (call.is(api, "GET /project/SHOP")) {
            String type = project.serviceProject ? "service_desk" : "software";
            call.answer(200, object("projectTypeKey", type, "issueTypes", List.of(object("id", "1"))));
        } else if (call.is(api, "GET /mypermissions")) {
            call.answer(200, object("permissions", object("EDIT_ISSUES", object("havePermission", project.mayWrite))));
        } else if (call.is(api, "GET /project/SHOP/components")) {
            call.answer(200, JiraShapes.named(project.components));
        } else if (call.is(api, "GET /priority")) {
            call.answer(200, JiraShapes.named(StandInProject.PRIORITIES));
        } else if (call.is(api, "GET /issue/createmeta/SHOP/issuetypes/1")) {
            Object priority = object("fieldId", "priority", "defaultValue", object("name", project.defaultPriority));
            call.answer(200, object(cloud ? "fields" : "values", List.of(priority)));
        } else if (cloud && call.is(api, "GET /label")) {
            list(call, "values", List.copyOf(project.labels));
        } else if (call.is(api, cloud ? "GET /search/jql" : "GET /search")) {
            search(call);
        } else if (call.is("/rest", "\\w+ /(?:api/\\d/issue|servicedeskapi/request)/SHOP-(\\d+).*")) {
            StandInIssue issue = project.issues.get(Integer.parseInt(call.part(1)));
            if (issue != null) {
                serve(call, issue, api + "/issue/SHOP-" + issue.number);
            }
        }
    }

    private void serve(TrackerCall call, StandInIssue issue, String prefix) {
        if (call.is(prefix, "GET ")) {
            Map<String, @Nullable Object> json = shapes.issue(issue);
            if (!cloud && "changelog".equals(call.query.get("expand"))) {
                json.put("changelog", object("histories", shapes.history(issue)));
            }
            call.answer(200, json);
        } else if (cloud && call.is(prefix, "GET /changelog")) {
            list(call, "values", shapes.history(issue));
        } else if (call.is(prefix, "GET /comment")) {
            boolean properties = "properties".equals(call.query.get("expand"));
            list(
                    call,
                    "comments",
                    issue.comments.stream()
                            .map(it -> shapes.comment(it, properties))
                            .toList());
        } else if (call.is(prefix, "POST /comment") || call.is("/rest/servicedeskapi", "POST .*/comment")) {
            commented(call, 201, issue.comment(ACCOUNT, text(call)));
        } else if (call.is(prefix, "PUT /comment/(\\d+)")) {
            issue.comments.stream()
                    .filter(it -> call.part(1).equals("" + it.id))
                    .forEach(comment -> {
                        issue.edit(comment, text(call));
                        commented(call, 200, comment);
                    });
        } else if (call.is(prefix, "PUT ")) {
            edit(call, issue);
        }
    }

    private void edit(TrackerCall call, StandInIssue issue) {
        if (!project.mayWrite) {
            call.answer(400, object("errors", object("labels", "Field 'labels' cannot be set.")));
            return;
        }
        if (!project.dropsWrites) {
            call.body.path("fields").forEachEntry((field, value) -> issue.add(field, name(value), ACCOUNT));
            call.body
                    .path("update")
                    .forEachEntry((field, operations) -> operations.forEach(operation -> {
                        if (operation.has("add")) {
                            issue.add(field, name(operation.path("add")), ACCOUNT);
                        } else {
                            issue.remove(field, name(operation.path("remove")), ACCOUNT);
                        }
                    }));
            project.labels.addAll(issue.labels());
        }
        call.answer(204, null);
    }

    private void search(TrackerCall call) {
        String jql = call.query.getOrDefault("jql", "");
        Matcher changed = CHANGED.matcher(jql);
        Matcher labelled = LABELLED.matcher(jql);
        if (labelled.matches()) {
            call.answer(200, object("total", project.labels.contains(labelled.group(1)) ? 1 : 0));
        } else if (changed.matches() && call.query.containsKey("fields")) {
            Instant since = Instant.ofEpochMilli(changed.group(1) == null ? 0 : Long.parseLong(changed.group(1)));
            List<StandInIssue> found = project.changedSince(since).stream()
                    .filter(it -> !it.pullRequest)
                    .toList();
            int start = call.number(cloud ? "nextPageToken" : "startAt", 0);
            int end = start + pageSize(call);
            Map<String, @Nullable Object> page = object(
                    "issues",
                    TrackerCall.slice(found, start, pageSize(call)).stream()
                            .map(shapes::issue)
                            .toList());
            page.putAll(
                    cloud
                            ? object("nextPageToken", end < found.size() ? "" + end : null)
                            : object("total", found.size()));
            call.answer(200, page);
        } else {
            call.answer(400, object("errorMessages", List.of("Error in the JQL Query")));
        }
    }

    private void commented(TrackerCall call, int status, StandInComment comment) {
        comment.internal = !call.body.path("public").asBoolean(true)
                || call.body.at("/properties/0/value/internal").asBoolean(false);
        if (project.serviceProject && !comment.internal) {
            project.effects.add("shown to the customer");
        }
        call.answer(status, shapes.comment(comment, false));
    }

    private void list(TrackerCall call, String member, List<?> all) {
        call.answer(
                200,
                object(member, TrackerCall.slice(all, call.number("startAt", 0), pageSize(call)), "total", all.size()));
    }

    private int pageSize(TrackerCall call) {
        return Math.min(project.largestPage, call.number("maxResults", 50));
    }

    private static String name(JsonNode value) {
        return (value.isObject() ? value.path("name") : value).asString();
    }

    private String text(TrackerCall call) {
        JsonNode body = call.body.path("body");
        String text = body.isString()
                ? body.asString()
                : body.path("content")
                        .valueStream()
                        .map(paragraph -> String.join("\n", paragraph.findValuesAsString("text")))
                        .collect(Collectors.joining("\n\n"));
        project.noteEffects(text, EFFECTS);
        return text;
    }
}
